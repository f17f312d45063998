#pragma once

#include <QString>

namespace attention {

inline constexpr const char *programName = "attention-table";

/// Call it first. Windows gives a program with windows no terminal unless it asks for its parent's.
void joinTerminal();
/// For a window that is up: from now on it outlives the terminal, unless the shell waits for it.
void leaveTerminal();

/// Writes to standard output at once. Throws an Error if that fails.
void writeOutput(const QByteArray &bytes);
/// One line on standard error, after the program's name.
void writeMessage(const QString &message);
/// Why the window cannot open: as writeMessage, or in a box on Windows if nobody would read that.
void showMessage(const QString &message);

} // namespace attention
