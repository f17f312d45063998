#pragma once

#include "ui/render/export.h"

namespace attention {

/// From now on, Ctrl+C or a request to terminate cancels the job at its next step, which lets it
/// remove its unfinished files.
Progress cancelOnInterrupt();

} // namespace attention
