#include "app/console.h"

#include "core/error.h"

#include <cerrno>
#include <cstdio>

namespace attention {
namespace {

bool write(const QByteArray &bytes, std::FILE *stream) {
    const auto size = std::size_t(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace

void writeOutput(const QByteArray &bytes) {
    if (!write(bytes, stdout)) {
        const QString cause = qt_error_string(errno);
        throw Error(tr("standard output: cannot be written: %1").arg(cause));
    }
}

void writeMessage(const QString &message) {
    // Names from a file must neither break the line nor steer the terminal.
    QString line = message;
    std::replace_if(
        line.begin(), line.end(), [](QChar c) { return c.category() == QChar::Other_Control; },
        QChar(' '));
    write(programName + (": " + line.toUtf8()) + '\n', stderr);
}

} // namespace attention
