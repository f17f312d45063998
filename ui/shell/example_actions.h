#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

/// New, the gallery of examples, and the toolbar button that names the scene and opens the gallery.
void addExampleActions(Workspace &workspace, SceneFiles &files);

} // namespace attention
