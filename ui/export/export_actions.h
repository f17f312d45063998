#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

/// Exporting, copying and printing: in the File menu, the toolbar and the canvas's context menu.
void addExportActions(Workspace &workspace, SceneFiles &files);

} // namespace attention
