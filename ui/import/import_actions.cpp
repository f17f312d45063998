#include "ui/import/import_actions.h"

#include "ui/import/import_dialog.h"
#include "ui/platform/messages.h"

#include <QMainWindow>
#include <QMenu>

namespace attention {
namespace {

void importWith(Workspace &workspace, const std::function<void(ImportDialog &)> &gather) {
    finishTyping(workspace.window);
    ImportDialog dialog(workspace.shownDocument->scene(), workspace.shownView->view().head,
                        &workspace.window);
    gather(dialog);
    if (dialog.exec() == QDialog::Accepted)
        workspace.shownDocument->replace(tr("Import"), dialog.scene());
}

} // namespace

void addImportAction(Workspace &workspace) {
    workspace.fileMenu.addAction(
        tr("&Import…"), Qt::CTRL | Qt::Key_I, &workspace.window,
        [&workspace] { importFiles(workspace, askForTableFiles(&workspace.window)); });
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
