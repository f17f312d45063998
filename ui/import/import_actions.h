#pragma once

#include "ui/workspace/workspace.h"

namespace attention {

void addImportAction(Workspace &workspace, SceneFiles &files);
void addPasteAction(Workspace &workspace, SceneFiles &files);
/// Previews the files' tables; if the user agrees, they go into the scene as one undo step. Those
/// that make a new scene open as one, without a file.
void importFiles(Workspace &workspace, SceneFiles &files, const QStringList &paths);

} // namespace attention
