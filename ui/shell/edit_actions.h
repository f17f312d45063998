#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

/// Undo, redo, reset and the scene's title, in the Edit menu and the toolbar.
void addEditActions(Workspace &workspace);

} // namespace attention
