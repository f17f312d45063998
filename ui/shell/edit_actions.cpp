#include "ui/shell/edit_actions.h"

#include "core/base/error.h"
#include "core/lesson/edits.h"
#include "ui/canvas/cell_menu.h"
#include "ui/controls/appearance.h"
#include "ui/shell/word_actions.h"

#include <QMenu>
#include <QToolBar>

namespace attention {
namespace {

void fillAddMenu(Workspace &workspace, QMenu &menu) {
    menu.clear();
    const Scene &scene = workspace.shownDocument->scene();
    const int head = workspace.shownView->view().head;
    for (Axis axis :
         {Axis::Queries, Axis::Features, Axis::Keys, Axis::QueryColumns, Axis::ValueColumns})
        if (canonicalAxis(scene, axis) == axis && canResize(scene, axis, head))
            menu.addAction(plainMenuText(entryNoun(scene, axis)), &menu, [&workspace, axis] {
                addEntry(*workspace.shownDocument, *workspace.shownView, axis);
            });
}

} // namespace

void addEditActions(Workspace &workspace) {
    Document &document = workspace.document;
    QMenu &menu = workspace.editMenu;
    History &history = document.history();
    QAction *undo = menu.addAction({}, &history, &History::undo);
    undo->setShortcuts(QKeySequence::Undo);
    undo->setIconText(tr("Undo"));
    QAction *redo = menu.addAction({}, &history, &History::redo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    redo->setIconText(tr("Redo"));
    const auto followHistory = [=, &history] {
        undo->setText(history.canUndo() ? tr("&Undo %1").arg(history.undoName()) : tr("&Undo"));
        undo->setEnabled(history.canUndo());
        redo->setText(history.canRedo() ? tr("&Redo %1").arg(history.redoName()) : tr("&Redo"));
        redo->setEnabled(history.canRedo());
    };
    followHistory();
    QObject::connect(&history, &History::changed, &menu, followHistory);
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
    addWordActions(workspace);
    menu.addSeparator();
}

} // namespace attention
