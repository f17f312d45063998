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

} // namespace attention
