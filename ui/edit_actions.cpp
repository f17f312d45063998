#include "ui/edit_actions.h"

#include "core/edits.h"
#include "core/error.h"
#include "ui/widgets/appearance.h"
#include "ui/widgets/cell_menu.h"

#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>

namespace attention {
namespace {

void askForTitle(Workspace &workspace) {
    bool accepted = false;
    const QString title =
        QInputDialog::getText(&workspace.window, tr("Scene Title"), tr("Title:"), QLineEdit::Normal,
                              workspace.document.scene().title, &accepted);
    if (accepted)
        workspace.document.edit(tr("Title"), [&](Scene &scene) { scene.title = title; });
}

void fillAddMenu(Workspace &workspace, QMenu &menu) {
    menu.clear();
    const Scene &scene = workspace.document.scene();
    const int head = workspace.view.view().head;
    for (Axis axis :
         {Axis::Queries, Axis::Features, Axis::Keys, Axis::QueryColumns, Axis::ValueColumns})
        if (canonicalAxis(scene, axis) == axis && canResize(scene, axis, head))
            menu.addAction(plainMenuText(entryNoun(scene, axis)), &menu, [&workspace, axis] {
                addEntry(workspace.document, workspace.view, axis);
            });
}

} // namespace

void addEditActions(Workspace &workspace) {
    Document &document = workspace.document;
    QMenu &menu = workspace.editMenu;
    QAction *undo = document.undoStack().createUndoAction(&menu, tr("&Undo"));
    undo->setShortcuts(QKeySequence::Undo);
    undo->setIconText(tr("Undo"));
    QAction *redo = document.undoStack().createRedoAction(&menu, tr("&Redo"));
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    redo->setIconText(tr("Redo"));
    menu.addActions({undo, redo});
    menu.addSeparator();
    QAction *reset = menu.addAction(tr("Reset &Everything"), Qt::CTRL | Qt::Key_R, &document,
                                    &Document::resetAll);
    reset->setIconText(tr("Reset"));
    reset->setToolTip(tr("Put every value and option back where it started"));
    workspace.toolBar.addActions({undo, redo, reset});
    workspace.canvasActions << reset;

    QMenu *add = menu.addMenu(tr("&Add"));
    QObject::connect(add, &QMenu::aboutToShow, add,
                     [&workspace, add] { fillAddMenu(workspace, *add); });
    menu.addAction(tr("Scene &Title…"), &menu, [&workspace] { askForTitle(workspace); });
    menu.addSeparator();
}

} // namespace attention
