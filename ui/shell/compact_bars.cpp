#include "ui/shell/compact_bars.h"

#include "core/base/languages.h"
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

class CompactBars : public QObject {
public:
    explicit CompactBars(Workspace &workspace)
        : QObject(&workspace.window), m_workspace(workspace) {
        workspace.window.installEventFilter(this);
    }

    bool eventFilter(QObject *, QEvent *event) override {
        if (event->type() == QEvent::Resize) {
            const QWidget &window = m_workspace.window;
            if (!m_menuButton && currentLanguage() != english) // Longer words need more room.
                m_leastWidth = std::max(m_leastWidth, m_workspace.toolBar.sizeHint().width());
            setCompact(window.width() < m_leastWidth || window.height() < 450);
        }
        return false;
    }

private:
    void setCompact(bool compact) {
        if (compact == (m_menuButton != nullptr))
            return;
        QToolBar &toolBar = m_workspace.toolBar;
        QMenuBar &menuBar = *m_workspace.window.menuBar();
        menuBar.setHidden(compact);
        m_workspace.window.addActions(menuBar.actions()); // Or their keys would go with the bar.
        if (!compact) {
            delete std::exchange(m_menuButton, nullptr);
            for (const auto &[action, next] : std::exchange(m_spared, {}))
                toolBar.insertAction(next, action);
            return;
        }
        for (QAction *next = nullptr; QAction * action : reversed(toolBar.actions())) {
            const bool stays = action->priority() == QAction::HighPriority ||
                               (qobject_cast<QWidgetAction *>(action) &&
                                !m_workspace.canvasActions.contains(action));
            if (!stays) {
                toolBar.removeAction(action);
                m_spared.prepend({action, next});
            } else {
                next = action;
            }
        }
        auto *button = new QToolButton;
        button->setText(attention::tr("Menu"));
        addMenuTo(*button)->addActions(menuBar.actions());
        m_menuButton = toolBar.insertWidget(toolBar.actions().first(), button);
    }

    static QList<QAction *> reversed(const QList<QAction *> &actions) {
        return {actions.rbegin(), actions.rend()};
    }

    Workspace &m_workspace;
    int m_leastWidth = 900;
    QAction *m_menuButton = nullptr;
    QList<std::pair<QAction *, QAction *>> m_spared; // Each with the one that stayed after it.
};

} // namespace

void compactBarsWhenNarrow(Workspace &workspace) {
    new CompactBars(workspace);
}

} // namespace attention
