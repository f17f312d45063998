#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

/// In a small window the menus move into one button of the toolbar, which keeps only its own
/// widgets and actions of high priority. Call it once both are filled.
void compactBarsWhenNarrow(Workspace &workspace);

} // namespace attention
