#include "ui/inputs/side_panel.h"

#include "core/scene/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"
#include "ui/inputs/input_list.h"
#include "ui/inputs/options_panel.h"

#include <QKeyEvent>
#include <QTabBar>

namespace attention {

SidePanel::SidePanel(Document &document, ViewState &view, QWidget *parent) : QTabWidget(parent) {
    auto *tokens = new InputList(document, view, tokenCards);
    auto *matrices = new InputList(document, view, matrixCards);
    addTab(tokens, {});
    addTab(matrices, {});
    addTab(new OptionsPanel(document, view), tr("Options"));
    tabBar()->setAccessibleName(tr("Controls"));
    tabBar()->setDrawBase(false);

    const auto followScene = [this, &document, matrices] {
        for (const auto &[tab, key] : {std::pair(0, "tokens"), {1, "matrices"}})
            if (const QString text = plainMenuText(wording(document.scene(), key));
                text != tabText(tab))
                setTabText(tab, text);
        if (isTabVisible(1) == matrices->isEmpty())
            setTabVisible(1, !matrices->isEmpty());
    };
    followScene();
    document.onChange(ScenePart::Structure | ScenePart::Words, this, followScene);
    connect(&view, &ViewState::inputSelected, this, [this, tokens, matrices](const Cell &cell) {
        for (InputList *list : {tokens, matrices})
            if (list->reveal(cell)) {
                setCurrentWidget(list);
                list->reveal(cell); // Now that it has its size.
            }
    });
}

QSize SidePanel::sizeHint() const {
    return {scaled(*this, 292), 600};
}

void SidePanel::showEvent(QShowEvent *event) {
    QTabWidget::showEvent(event);
    window()->installEventFilter(this);
}

// Controls are made as they come into view, and Qt puts new ones last in the window. So just before
// each Tab, those of the open tab are moved to follow the tab bar.
bool SidePanel::eventFilter(QObject *watched, QEvent *event) {
    const int key =
        event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent *>(event)->key() : 0;
    if ((key == Qt::Key_Tab || key == Qt::Key_Backtab) && isVisible()) {
        QWidgetList controls{tabBar()};
        for (QWidget *widget = tabBar()->nextInFocusChain(); widget != tabBar();
             widget = widget->nextInFocusChain())
            if (widget->focusPolicy() & Qt::TabFocus && !widget->focusProxy() &&
                currentWidget()->isAncestorOf(widget))
                controls << widget;
        for (qsizetype index = 1; index < controls.size(); ++index)
            setTabOrder(controls[index - 1], controls[index]);
    }
    return QTabWidget::eventFilter(watched, event);
}

} // namespace attention
