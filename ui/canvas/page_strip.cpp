#include "ui/canvas/page_strip.h"

#include "ui/controls/appearance.h"

#include <QPainter>
#include <QTabBar>

namespace attention {

PageStrip::PageStrip(Document &document, ViewState &view, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(view), m_tabs(new QTabBar(this)) {
    setFixedHeight(42);
    m_tabs->setProperty("kind", "pages");
    m_tabs->setAccessibleName(tr("Pages"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    const auto open = [this](int index) {
        if (index >= 0)
            m_view.showFigure(m_pages[index].name);
    };
    connect(m_tabs, &QTabBar::currentChanged, this, open);
    connect(m_tabs, &QTabBar::tabBarClicked, this, open);
    connect(&view, &ViewState::changed, this, &PageStrip::followView);
    document.onChange(ScenePart::Structure | ScenePart::Options | ScenePart::Words, this,
                      [this] { followView(); });
    followView();
}

void PageStrip::followView() {
    const Scene &scene = m_document.scene();
    const View &view = m_view.view();
    if (view.head >= scene.headCount())
        return;
    const QString current = pageOf(view.figure);
    QList<FigureInfo> pages = figuresOf(scene, view.head);
    pages.removeIf([&](const FigureInfo &figure) {
        const bool listed = figure.kind == FigureInfo::Page &&
                            (!figure.isListed || figure.isListed(scene, view.head));
        return !listed && figure.name != current;
    });
    QString shown = view.figure;
    for (const FigureInfo &page : std::as_const(pages))
        shown += page.name;
    if (std::exchange(m_shown, shown) == shown)
        return;
    m_pages = std::move(pages);
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > m_pages.size())
        m_tabs->removeTab(0);
    while (m_tabs->count() < m_pages.size())
        m_tabs->addTab({});
    for (int index = 0; index < m_pages.size(); ++index) {
        m_tabs->setTabToolTip(index, m_pages[index].title);
        m_tabs->setAccessibleTabName(index, m_pages[index].title);
        if (m_pages[index].name == current)
            m_tabs->setCurrentIndex(index);
    }
    fitTitles();
}

// The titles depend only on the width, so that no tab moves from under the pointer.
void PageStrip::fitTitles() {
    constexpr int margin = 14, tabPadding = 17;
    enum Length { Full, Brief, Number };
    for (Length length : {Full, Brief, Number}) {
        int needed = 0;
        for (int index = 0; index < m_pages.size(); ++index) {
            const FigureInfo &page = m_pages[index];
            const QString title = length == Full ? page.title : page.brief;
            m_tabs->setTabText(index, page.brief.isEmpty() ? page.title
                                      : length == Number   ? page.key
                                                           : page.key + ' ' + title);
            needed += m_tabs->fontMetrics().horizontalAdvance(m_tabs->tabText(index)) + tabPadding;
        }
        if (needed <= width() - margin)
            break;
    }
    m_tabs->setGeometry(margin, 8, width() - margin, height() - 10);
}

void PageStrip::resizeEvent(QResizeEvent *) {
    fitTitles();
}

void PageStrip::paintEvent(QPaintEvent *) {
    QPainter(this).fillRect(rect(), QColor(currentTheme().background));
}

} // namespace attention
