#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

/// Pages, heads, comparison, zoom, theme and full screen, in the View menu and the toolbar.
void addViewActions(Workspace &workspace);

} // namespace attention
