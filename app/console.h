#pragma once

#include <QString>

namespace attention {

inline constexpr const char *programName = "attention-table";

/// Writes to standard output at once. Throws an Error if that fails.
void writeOutput(const QByteArray &bytes);
/// One line on standard error, after the program's name.
void writeMessage(const QString &message);

} // namespace attention
