#include "ui/import/import_actions.h"

#include "ui/import/import_dialog.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"

#include <QMainWindow>
#include <QMenu>

namespace attention {
namespace {

Task<> importWith(Workspace &workspace, const std::function<void(ImportDialog &)> &gather) {
    finishTyping(workspace.window);
    auto *dialog = new ImportDialog(workspace.shownDocument->scene(),
                                    workspace.shownView->view().head, &workspace.window);
    gather(*dialog);
    const bool accepted = co_await showModal(dialog);
    if (accepted)
        workspace.shownDocument->replace(tr("Import"), dialog->scene());
}

Task<> chooseAndImport(Workspace &workspace) {
    const QStringList paths = co_await askForTableFiles(&workspace.window);
    importFiles(workspace, paths);
}

} // namespace

void addImportAction(Workspace &workspace) {
    workspace.fileMenu.addAction(tr("&Import…"), Qt::CTRL | Qt::Key_I, &workspace.window,
                                 [&workspace] { chooseAndImport(workspace); });
}

void addPasteAction(Workspace &workspace) {
    workspace.editMenu.addAction(tr("&Paste Table…"), QKeySequence::Paste, &workspace.window,
                                 [&workspace] { importWith(workspace, &ImportDialog::paste); });
}

void importFiles(Workspace &workspace, const QStringList &paths) {
    if (!paths.isEmpty())
        importWith(workspace, [&](ImportDialog &dialog) { dialog.addFiles(paths); });
}

} // namespace attention
