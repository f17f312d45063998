#include "ui/shell/compact_bars.h"

#include "core/base/translation.h"
#include "ui/platform/dialogs.h"

#include <QEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>
#include <QWidgetAction>

namespace attention {
namespace {

constexpr QSize leastWithMenuBar(900, 450);

class CompactBars : public QObject {
public:
    explicit CompactBars(Workspace &workspace)
        : QObject(&workspace.window), m_workspace(workspace), m_toolBar(workspace.toolBar) {
        workspace.window.installEventFilter(this);
        m_toolBar.installEventFilter(this);
    }

    bool eventFilter(QObject *watched, QEvent *event) override {
        if (event->type() == (watched == &m_toolBar ? QEvent::LayoutRequest : QEvent::Resize)) {
            const QSize size = m_workspace.window.size();
            const bool isSmall = size.expandedTo(leastWithMenuBar) != size;
            foldMenus(isSmall);
            fitToolBar(isSmall ? 0 : size.width());
        }
        return false;
    }

private:
    struct Spared {
        QAction *action;
        QAction *next; // The one that followed it.
        int width;
    };

    void foldMenus(bool folded) {
        if (folded == (m_menuButton != nullptr))
            return;
        QMenuBar &menuBar = *m_workspace.window.menuBar();
        menuBar.setHidden(folded);
        m_workspace.window.addActions(menuBar.actions()); // Or their keys would go with the bar.
        if (!folded) {
            delete std::exchange(m_menuButton, nullptr);
            return;
        }
        auto *button = new QToolButton;
        button->setText(attention::tr("Menu"));
        addMenuTo(*button)->addActions(menuBar.actions());
        m_menuButton = m_toolBar.insertWidget(m_toolBar.actions().first(), button);
    }

    void fitToolBar(int room) {
        const auto needed = [this] { return m_toolBar.sizeHint().width(); };
        while (!m_spared.isEmpty() && needed() + m_spared.last().width <= room) {
            const Spared back = m_spared.takeLast();
            m_toolBar.insertAction(back.next, back.action);
            if (auto *button = qobject_cast<QToolButton *>(m_toolBar.widgetForAction(back.action)))
                button->setFocusPolicy(Qt::TabFocus);
        }
        QList<QAction *> actions = m_toolBar.actions();
        std::ranges::reverse(actions);
        std::ranges::stable_sort(actions, {}, &QAction::priority);
        for (QAction *action : std::as_const(actions)) {
            const int before = needed();
            if (before <= room || mustStay(action))
                continue;
            QAction *next = m_toolBar.actions().value(m_toolBar.actions().indexOf(action) + 1);
            m_toolBar.removeAction(action);
            m_spared.append({action, next, before - needed()});
        }
    }

    bool mustStay(QAction *action) const {
        return action->priority() == QAction::HighPriority ||
               (qobject_cast<QWidgetAction *>(action) &&
                !m_workspace.canvasActions.contains(action));
    }

    Workspace &m_workspace;
    QToolBar &m_toolBar;
    QAction *m_menuButton = nullptr;
    QList<Spared> m_spared; // They return in the reverse order.
};

} // namespace

void compactBarsWhenNarrow(Workspace &workspace) {
    new CompactBars(workspace);
}

} // namespace attention
