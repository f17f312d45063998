#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

/// Adds Write to the Edit menu while the model writes: all that the figure's controls do, by keys.
void addWritingActions(Workspace &workspace, LiveModel &live);

} // namespace attention
