#pragma once

#include "app/command.h"

namespace attention {

/// Short leaves out the scene options that few need.
enum class HelpLength { Short, All };

/// What --help prints, for a terminal of 80 columns. cmake/ManualPage.cmake reads it too.
QString helpText(const Command &command, HelpLength length);

/// These print something, and no command runs.
Option helpOption();
Option helpAllOption();
Option versionOption();

} // namespace attention
