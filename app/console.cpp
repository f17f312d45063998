#include "app/console.h"

#include "core/base/error.h"
#include "core/base/messages.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace attention {

#ifdef Q_OS_WIN

namespace {

constexpr DWORD standardOutput = STD_OUTPUT_HANDLE, standardError = STD_ERROR_HANDLE;

bool isOpen(HANDLE handle) {
    return GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

bool isConsole(HANDLE handle) {
    DWORD done = 0; // GetConsoleMode would need the right to read.
    return GetFileType(handle) == FILE_TYPE_CHAR && WriteConsoleW(handle, L"", 0, &done, nullptr);
}

// A console takes UTF-16 whatever its code page. Files and pipes take the bytes as they are, which
// the C library would give CRLF.
bool write(const QByteArray &bytes, DWORD stream) {
    const HANDLE handle = GetStdHandle(stream);
    DWORD done = 0;
    if (!isConsole(handle))
        return WriteFile(handle, bytes.constData(), DWORD(bytes.size()), &done, nullptr);
    const QString text = QString::fromUtf8(bytes);
    for (QStringView rest = text; !rest.isEmpty(); rest = rest.sliced(done)) {
        QStringView piece = rest.left(8192);
        if (piece.back().isHighSurrogate())
            piece.chop(1);
        if (!WriteConsoleW(handle, piece.utf16(), DWORD(piece.size()), &done, nullptr))
            return false;
    }
    return true;
}

} // namespace

void joinTerminal() {
    // Attaching may replace the handles that the shell has redirected.
    const std::pair<DWORD, HANDLE> given[]{{standardOutput, GetStdHandle(standardOutput)},
                                           {standardError, GetStdHandle(standardError)}};
    AttachConsole(ATTACH_PARENT_PROCESS);
    const HANDLE console =
        CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                    nullptr, OPEN_EXISTING, 0, nullptr);
    for (const auto &[stream, handle] : given)
        SetStdHandle(stream, isOpen(handle) || !isOpen(console) ? handle : console);
}

void leaveTerminal() {
    if (!qEnvironmentVariableIsSet("ATTENTION_TABLE_AWAITED")) // By ports/windows/launcher.cpp.
        FreeConsole();
}

void showMessage(const QString &message) {
    if (isOpen(GetStdHandle(standardError)))
        writeMessage(message);
    else
        MessageBoxW(nullptr, qUtf16Printable(message), L"Attention Table", MB_ICONERROR);
}

#else

namespace {

std::FILE *const standardOutput = stdout, *const standardError = stderr;

bool write(const QByteArray &bytes, std::FILE *stream) {
    const auto size = std::size_t(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace

void joinTerminal() {}

void leaveTerminal() {}

void showMessage(const QString &message) {
    writeMessage(message);
}

#endif

void writeOutput(const QByteArray &bytes) {
    if (!write(bytes, standardOutput)) {
        const QString cause = qt_error_string();
        throw Error(tr("standard output: cannot be written: %1").arg(cause));
    }
}

void writeMessage(const QString &message) {
    write(programName + (": " + oneLine(message).toUtf8()) + '\n', standardError);
}

} // namespace attention
