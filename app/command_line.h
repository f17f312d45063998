#pragma once

#include "app/command.h"

namespace attention {

struct Invocation {
    Command command;
    Arguments arguments;
};

/// What the words after the program's name ask for; nothing if that was the help or the version,
/// which are then printed. Throws a UsageError.
std::optional<Invocation> parseCommandLine(QStringList words);
/// That of --language, or else the system's. It is needed first, for the help and the errors.
QString languageAskedFor(const QStringList &words);

} // namespace attention
