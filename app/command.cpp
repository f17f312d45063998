#include "app/command.h"

#include "core/base/messages.h"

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

} // namespace attention
