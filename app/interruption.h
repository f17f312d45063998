#pragma once

#include "ui/render/export/export.h"

namespace attention {

/// From now on, a signal that asks the program to end (Ctrl+C, a closed terminal, `kill`) lets it
/// go on. For the last moments of a command, in which it would leave a half-written file.
void holdInterruptions();
/// As holdInterruptions, and the job is cancelled at its next step, which lets it remove its
/// unfinished files.
Progress cancelOnInterrupt();

} // namespace attention
