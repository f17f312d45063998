#include "ui/import/import_actions.h"

#include "ui/import/import_dialog.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"
#include "ui/workspace/scene_files.h"

#include <QMainWindow>
#include <QMenu>

namespace attention {
namespace {

Task<> importWith(Workspace &workspace, SceneFiles &files,
                  const std::function<Task<>(ImportDialog &)> &gather) {
    finishTyping(workspace.window);
    auto *dialog = new ImportDialog(workspace.shownDocument->scene(),
                                    workspace.shownView->view().head, &workspace.window);
    co_await gather(*dialog);
    const bool accepted = co_await showModal(dialog);
    if (!accepted)
        co_return;
    const LoadResult &outcome = dialog->outcome();
    if (outcome.isNewScene)
        files.openScene([&] { return outcome.scene; });
    else
        workspace.shownDocument->replace(tr("Import"), outcome.scene);
}

Task<> chooseAndImport(Workspace &workspace, SceneFiles &files) {
    const QStringList paths = co_await askForTableFiles(&workspace.window);
    importFiles(workspace, files, paths);
}

} // namespace

void addImportAction(Workspace &workspace, SceneFiles &files) {
    workspace.fileMenu.addAction(tr("&Import…"), Qt::CTRL | Qt::Key_I, &workspace.window,
                                 [&] { chooseAndImport(workspace, files); });
}

void addPasteAction(Workspace &workspace, SceneFiles &files) {
    workspace.editMenu.addAction(tr("&Paste Table…"), QKeySequence::Paste, &workspace.window,
                                 [&] { importWith(workspace, files, &ImportDialog::paste); });
}

void importFiles(Workspace &workspace, SceneFiles &files, const QStringList &paths) {
    if (!paths.isEmpty())
        importWith(workspace, files, [&](ImportDialog &dialog) { return dialog.addFiles(paths); });
}

} // namespace attention
