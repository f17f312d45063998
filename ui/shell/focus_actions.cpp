#include "ui/shell/focus_actions.h"

#include "core/base/error.h"

#include <QMainWindow>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace attention {
namespace {

// The parts are the side panel, the page strip and the figure, of the scene or of a lesson.
void focusNextPart(const QWidget &centre) {
    const QWidget *focus = centre.window()->focusWidget();
    QWidgetList entries;
    qsizetype current = -1;
    for (QWidget *widget = centre.nextInFocusChain(); widget != &centre;
         widget = widget->nextInFocusChain()) {
        const bool isTabs = qobject_cast<QTabBar *>(widget);
        if (!(isTabs || qobject_cast<Canvas *>(widget)) || !widget->isVisible() ||
            !centre.isAncestorOf(widget))
            continue;
        if (isTabs && !entries.isEmpty() && entries.last()->parent() == widget->parent())
            entries.removeLast(); // The strip is entered at its pages, after its chapters.
        if ((isTabs ? widget->parentWidget() : widget)->isAncestorOf(focus))
            current = entries.size();
        entries << widget;
    }
    if (!entries.isEmpty())
        entries[(current + 1) % entries.size()]->setFocus(Qt::ShortcutFocusReason);
}

} // namespace

void addFocusActions(Workspace &workspace) {
    QWidget *previous = &workspace.canvas;
    for (QAction *action : workspace.toolBar.actions()) {
        QWidget *control = workspace.toolBar.widgetForAction(action);
        if (qobject_cast<QToolButton *>(control))
            control->setFocusPolicy(Qt::TabFocus);
        if (control->focusPolicy() & Qt::TabFocus)
            QWidget::setTabOrder(std::exchange(previous, control), control);
    }
    QWidget &centre = workspace.centre;
    workspace.viewMenu.addAction(tr("Next Pa&rt of the Window"), Qt::Key_F6, &centre,
                                 [&centre] { focusNextPart(centre); });
}

} // namespace attention
