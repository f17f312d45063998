#include "ui/inputs/side_panel.h"

#include "core/scene/wording.h"
#include "ui/controls/appearance.h"
#include "ui/inputs/input_list.h"
#include "ui/inputs/options_panel.h"

#include <QKeyEvent>
#include <QTabBar>

namespace attention {

SidePanel::SidePanel(Document &document, ViewState &view, QWidget *parent) : QTabWidget(parent) {
    auto *tokens = new InputList(document, view, tokenCards);
    auto *decoders = new InputList(document, view, decoderCards);
    addTab(tokens, {});
    addTab(decoders, tr("Decoders"));
    addTab(new OptionsPanel(document, view), tr("Options"));
    tabBar()->setAccessibleName(tr("Controls"));
    tabBar()->setDrawBase(false);

    const auto followScene = [this, &document, decoders] {
        if (const QString text = plainMenuText(wording(document.scene(), "tokens"));
            text != tabText(0))
            setTabText(0, text);
        if (isTabVisible(1) == decoders->isEmpty())
            setTabVisible(1, !decoders->isEmpty());
    };
    followScene();
    document.onChange(ScenePart::Structure | ScenePart::Words, this, followScene);
    connect(&view, &ViewState::inputSelected, this, [this, tokens, decoders](const Cell &cell) {
        for (InputList *list : {tokens, decoders})
            if (list->reveal(cell)) {
                setCurrentWidget(list);
                list->reveal(cell); // Now that it has its size.
            }
    });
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
