#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

/// The Edit menu's ways to the scene's words, and the offer of neutral ones below the figure.
void addWordActions(Workspace &workspace);

} // namespace attention
