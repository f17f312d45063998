#include "app/command.h"

#include "core/base/messages.h"
#include "core/base/number_format.h"

namespace attention {

QList<Command> allCommands() {
    return {
        examplesCommand(), exportCommand(),   shareCommand(),   worksheetCommand(),
        markCommand(),     computeCommand(),  explainCommand(), saveCommand(),
        downloadCommand(), generateCommand(), trainCommand(),   costCommand(),
    };
}

std::optional<int> Arguments::integer(const QString &key, int lowest, int highest) const {
    if (!has(key))
        return std::nullopt;
    bool ok = false;
    const int value = text(key).toInt(&ok);
    if (!ok || value < lowest || value > highest)
        throw UsageError(tr("%1: %2 is not a whole number from %3 to %4")
                             .arg(key, quotedName(text(key)), QString::number(lowest),
                                  QString::number(highest)));
    return value;
}

std::optional<double> Arguments::number(const QString &key, const QString &complaint,
                                        bool (*isAllowed)(double)) const {
    if (!has(key))
        return std::nullopt;
    double value = 0;
    if (!failureOf([&] { value = parseTyped(text(key)); }).isEmpty() || !isAllowed(value))
        throw UsageError(complaint.arg(key, quotedName(text(key))));
    return value;
}

} // namespace attention
