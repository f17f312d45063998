#include "ui/widgets/page_strip.h"

#include "ui/widgets/appearance.h"

#include <QPainter>
#include <QTabBar>

namespace attention {

QString pageKey(const QString &page) {
    static const QStringList numbered{
        "overview",     "page:profiles", "page:decoders",     "page:projections",  "page:scores",
        "page:softmax", "page:output",   "page:before-after", "page:full-picture", "lines"};
    return numbered.contains(page) ? QString::number(numbered.indexOf(page)) : QString();
}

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
    connect(&document, &Document::sceneChanged, this, &PageStrip::followView);
    followView();
}

void PageStrip::followView() {
    const Scene &scene = m_document.scene();
    const View &view = m_view.view();
    if (view.head >= scene.headCount())
        return;
    QList<FigureInfo> pages = figuresOf(scene, view.head);
    pages.removeIf([&](const FigureInfo &figure) {
        const bool listed =
            figure.kind == FigureInfo::Page && (figure.name != "heads" || scene.headCount() > 1);
        return !listed && figure.name != pageOf(view.figure);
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
        if (m_pages[index].name == pageOf(view.figure))
            m_tabs->setCurrentIndex(index);
    }
    fitTitles();
}

void PageStrip::fitTitles() {
    constexpr int margin = 14, tabPadding = 17;
    QStringList titles;
    QList<int> shrinkable;
    for (const FigureInfo &page : std::as_const(m_pages)) {
        const bool isStep = page.name.startsWith("page:") && !pageKey(page.name).isEmpty();
        if (isStep)
            shrinkable << int(titles.size());
        titles << (isStep ? pageKey(page.name) + ' ' + page.title : page.title);
    }
    const auto distance = [this](int index) { return std::abs(index - m_tabs->currentIndex()); };
    std::stable_sort(shrinkable.begin(), shrinkable.end(),
                     [&](int a, int b) { return distance(a) < distance(b); });
    const auto needed = [&] {
        return m_tabs->fontMetrics().horizontalAdvance(titles.join("")) +
               tabPadding * titles.size();
    };
    while (needed() > width() - margin && !shrinkable.isEmpty() &&
           distance(shrinkable.last()) > 0) {
        const int index = shrinkable.takeLast();
        titles[index] = pageKey(m_pages[index].name);
    }
    for (int index = 0; index < titles.size(); ++index)
        m_tabs->setTabText(index, titles[index]);
    m_tabs->setGeometry(margin, 8, width() - margin, height() - 10);
}

void PageStrip::resizeEvent(QResizeEvent *) {
    fitTitles();
}

void PageStrip::paintEvent(QPaintEvent *) {
    QPainter(this).fillRect(rect(), QColor(currentTheme().background));
}

} // namespace attention
