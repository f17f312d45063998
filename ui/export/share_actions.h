#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

/// Share, as a page; in a browser that was served the program, also as a link.
void addShareActions(Workspace &workspace, SceneFiles &files);

} // namespace attention
