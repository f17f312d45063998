#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

/// Lets Tab reach the toolbar's buttons as they are now, and F6 leap between the window's parts.
void addFocusActions(Workspace &workspace);

} // namespace attention
