#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

/// The list of keys, and About.
void addHelpActions(Workspace &workspace);

} // namespace attention
