#include "app/console.h"

#include "core/base/error.h"
#include "core/base/messages.h"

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
    write(programName + (": " + oneLine(message).toUtf8()) + '\n', stderr);
}

} // namespace attention
