#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

/// The toolbar gives up actions from the right until it fits; the menus have them all. In a small
/// window it keeps only its own widgets and actions of high priority, and the menus move into one
/// button. Call it once both bars are filled.
void compactBarsWhenNarrow(Workspace &workspace);

} // namespace attention
