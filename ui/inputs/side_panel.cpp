#include "ui/inputs/side_panel.h"

#include "core/scene/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"
#include "ui/inputs/input_list.h"
#include "ui/inputs/options_panel.h"

#include <QKeyEvent>
#include <QTabBar>

namespace attention {
namespace {

// The story's keys for the first tabs.
constexpr std::array tabKeys{"tokens", "matrices"};

Phrase tabPhrase(int tab) {
    return {.kind = Phrase::Words, .key = tabKeys[tab]};
}

} // namespace

SidePanel::SidePanel(Document &document, ViewState &view, QWidget *parent)
    : QTabWidget(parent), PhraseHost(*this, document, view) {
    auto *tokens = new InputList(document, view, tokenCards);
    auto *matrices = new InputList(document, view, matrixCards);
    addTab(tokens, {});
    addTab(matrices, {});
    addTab(new OptionsPanel(document, view), tr("Options"));
    tabBar()->setAccessibleName(tr("Controls"));
    tabBar()->setDrawBase(false);

    const auto followScene = [this, &document, matrices] {
        // A challenge's sliders are all on the first tab, and nothing else may change.
        const bool isFree = !document.challenge();
        for (int tab = 0; tab < std::ssize(tabKeys); ++tab)
            if (const QString text = isFree ? plainMenuText(wording(document.scene(), tabKeys[tab]))
                                            : tr("Challenge");
                text != tabText(tab))
                setTabText(tab, text);
        if (!isFree && currentIndex() <= 2)
            setCurrentIndex(0);
        for (const auto &[tab, isShown] :
             {std::pair(1, isFree && !matrices->isEmpty()), {2, isFree}})
            if (isTabVisible(tab) != isShown)
                setTabVisible(tab, isShown);
    };
    followScene();
    document.onChange(ScenePart::Structure | ScenePart::Words, this, followScene);
    connect(&view, &ViewState::inputSelected, this, &SidePanel::revealNames);
    connect(this, &QTabWidget::tabBarDoubleClicked, this, [this](int tab) {
        if (tab >= 0 && tab < std::ssize(tabKeys))
            editPhrase(tabPhrase(tab));
    });
}

QList<PhrasePlace> SidePanel::phrasePlaces() {
    QList<PhrasePlace> places;
    const auto add = [&](const QWidget &part, PhrasePlace place) {
        place.rect.translate(part.mapTo(this, QPoint()));
        places << place;
    };
    for (const InputRow *row : findChildren<InputRow *>())
        if (row->isVisible() && row->parentWidget()->rect().contains(row->geometry().center()))
            if (const std::optional<PhrasePlace> name = row->name())
                add(*row, *name);
    for (int tab = 0; tab < std::ssize(tabKeys); ++tab)
        if (isTabVisible(tab))
            add(*tabBar(), {tabPhrase(tab), tabBar()->tabRect(tab)});
    return places;
}

void SidePanel::revealNames(const Cell &input) {
    for (int tab = 0; tab < std::ssize(tabKeys); ++tab)
        if (auto *list = static_cast<InputList *>(widget(tab));
            isTabVisible(tab) && list->reveal(input)) {
            setCurrentWidget(list);
            list->reveal(input); // Now that it has its size.
        }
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
