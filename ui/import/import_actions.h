#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

void addImportAction(Workspace &workspace);
void addPasteAction(Workspace &workspace);
/// Previews the files' tables; if the user agrees, they go into the scene as one undo step.
void importFiles(Workspace &workspace, const QStringList &paths);

} // namespace attention
