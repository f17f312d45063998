#include "ui/inputs/side_panel.h"

#include "core/scene/wording.h"
#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"
#include "ui/inputs/heads_panel.h"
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

QList<InputCard> secondCards(const Scene &scene, int head) {
    return (scene.model ? tokenCards(scene, head) : QList<InputCard>()) + matrixCards(scene, head);
}

} // namespace

SidePanel::SidePanel(Document &document, ViewState &view, QWidget *parent)
    : QTabWidget(parent), PhraseHost(*this, document, view),
      m_tokens(new InputList(document, view, tokenCards)) {
    addTab(m_tokens, {});
    addTab(new InputList(document, view, secondCards), {});
    addTab(new OptionsPanel(document, view), tr("Options"));
    tabBar()->setAccessibleName(tr("Controls"));
    tabBar()->setDrawBase(false);

    followScene();
    document.onChange(ScenePart::Structure | ScenePart::Words, this, [this] { followScene(); });
    connect(&view, &ViewState::inputSelected, this, &SidePanel::revealNames);
    connect(this, &QTabWidget::tabBarDoubleClicked, this, [this](int tab) {
        if (tab >= 0 && tab < std::ssize(tabKeys) && !showsHeads())
            editPhrase(tabPhrase(tab));
    });
}

void SidePanel::followScene() {
    const Scene &scene = m_document.scene();
    // A challenge's sliders are all on the first tab, and nothing else may change.
    const bool isFree = !m_document.challenge();
    if (const bool hasHeads = isFree && scene.model; hasHeads != showsHeads()) {
        if (!m_heads)
            m_heads = new HeadsPanel(m_document, m_view);
        const int shown = currentIndex();
        insertTab(0, hasHeads ? m_heads : m_tokens, {});
        setCurrentIndex(shown <= 2 ? 0 : shown + 1);
        removeTab(1);
    }
    for (int tab = 0; tab < std::ssize(tabKeys); ++tab)
        if (const QString text = !isFree        ? tr("Challenge")
                                 : showsHeads() ? (tab == 0 ? tr("Heads") : tr("Numbers"))
                                                : plainMenuText(wording(scene, tabKeys[tab]));
            text != tabText(tab))
            setTabText(tab, text);
    if (!isFree && currentIndex() <= 2)
        setCurrentIndex(0);
    const bool hasSecond = !static_cast<InputList *>(widget(1))->isEmpty();
    for (const auto &[tab, isShown] : {std::pair(1, isFree && hasSecond), {2, isFree}})
        if (isTabVisible(tab) != isShown)
            setTabVisible(tab, isShown);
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
        if (isTabVisible(tab) && !showsHeads())
            add(*tabBar(), {tabPhrase(tab), tabBar()->tabRect(tab)});
    return places;
}

void SidePanel::revealNames(const Cell &input) {
    for (int tab = 0; tab < std::ssize(tabKeys); ++tab)
        if (auto *list = qobject_cast<InputList *>(widget(tab));
            list && isTabVisible(tab) && list->reveal(input)) {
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
