#include "ui/canvas/page_strip.h"

#include "ui/controls/appearance.h"
#include "ui/controls/drop_down_button.h"
#include "ui/platform/dialogs.h"

#include <QMenu>
#include <QPainter>
#include <QTabBar>

namespace attention {
namespace {

constexpr int margin = 14, gap = 18, tabPadding = 17, fingerSize = 44;

bool isNumbered(const FigureInfo &page) {
    return page.chapter == Chapter::StepByStep && !page.key.isEmpty();
}

// The title of a page that is no numbered step can be a whole question.
QString nameOf(const FigureInfo &page, bool brief = false) {
    return !page.brief.isEmpty() && (brief || !isNumbered(page)) ? page.brief : page.title;
}

QString numberedName(const FigureInfo &page) {
    return isNumbered(page) ? page.key + ' ' + nameOf(page) : nameOf(page);
}

QTabBar *addTabs(QWidget *parent, const QString &name) {
    auto *tabs = new QTabBar(parent);
    tabs->setAccessibleName(name);
    tabs->setDrawBase(false);
    tabs->setExpanding(false);
    tabs->setUsesScrollButtons(false);
    return tabs;
}

void setTabs(QTabBar &tabs, const QStringList &names, qsizetype current) {
    const QSignalBlocker quiet(tabs);
    while (tabs.count() > names.size())
        tabs.removeTab(0);
    while (tabs.count() < names.size())
        tabs.addTab({});
    for (int index = 0; index < names.size(); ++index)
        tabs.setTabText(index, names[index]);
    tabs.setCurrentIndex(int(current));
}

} // namespace

PageStrip::PageStrip(Document &document, ViewState &view, QWidget *parent)
    : QWidget(parent), m_document(document), m_view(view),
      m_chapterTabs(addTabs(this, tr("Chapters"))), m_pageTabs(addTabs(this, tr("Pages"))),
      m_menu(new DropDownButton(tr("Chapters and pages"), 260, this)),
      m_previous(new QToolButton(this)), m_next(new QToolButton(this)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_chapterTabs->setProperty("kind", "pages");
    setTabOrder(m_chapterTabs, m_menu);
    setTabOrder(m_menu, m_pageTabs);
    connect(m_chapterTabs, &QTabBar::currentChanged, this,
            [this](int index) { openChapter(m_chapters[index]); });
    const auto open = [this](int index) {
        if (index >= 0)
            m_view.showFigure(m_pageTabs->tabData(index).toString());
    };
    connect(m_pageTabs, &QTabBar::currentChanged, this, open);
    connect(m_pageTabs, &QTabBar::tabBarClicked, this, open);

    QMenu *menu = addMenuTo(*m_menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    for (QToolButton *button : {m_previous, m_next}) {
        const bool forward = button == m_next;
        button->setText(forward ? "→" : "←");
        button->setAccessibleName(forward ? tr("Next page") : tr("Previous page"));
        connect(button, &QToolButton::clicked, this, [this, forward] { turn(forward ? 1 : -1); });
    }
    connect(&view, &ViewState::changed, this, &PageStrip::followView);
    document.onChange(ScenePart::Structure | ScenePart::Options | ScenePart::Words, this,
                      [this] { followView(); });
    followView();
}

QSize PageStrip::sizeHint() const {
    return {0, std::max(fingerSize, m_pageTabs->sizeHint().height() + 6)};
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
    std::ranges::stable_sort(pages, {}, &FigureInfo::chapter);
    m_pages = std::move(pages);
    m_chapters.clear();
    for (const FigureInfo &page : std::as_const(m_pages))
        if (!m_chapters.contains(page.chapter))
            m_chapters << page.chapter;
    m_lastOpen[m_pages[currentPage()].chapter] = current;
    layOut();
}

qsizetype PageStrip::currentPage() const {
    const auto found = std::ranges::find(m_pages, pageOf(m_view.view().figure), &FigureInfo::name);
    return found == m_pages.end() ? 0 : found - m_pages.begin();
}

void PageStrip::openChapter(Chapter chapter) {
    auto page = std::ranges::find(m_pages, m_lastOpen.value(chapter), &FigureInfo::name);
    if (page == m_pages.end())
        page = std::ranges::find(m_pages, chapter, &FigureInfo::chapter);
    m_view.showFigure(QString(page->name));
}

void PageStrip::turn(int pages) {
    m_view.showFigure(m_pages.value(currentPage() + pages, m_pages[currentPage()]).name);
}

void PageStrip::fillMenu(QMenu &menu) {
    menu.clear();
    for (Chapter chapter : std::as_const(m_chapters)) {
        menu.addSeparator();
        menu.addAction(chapterTitle(chapter))->setEnabled(false);
        for (const FigureInfo &page : std::as_const(m_pages))
            if (page.chapter == chapter) {
                QAction *action =
                    menu.addAction(numberedName(page), this,
                                   [this, name = page.name] { m_view.showFigure(name); });
                action->setCheckable(page.name == m_pages[currentPage()].name);
                action->setChecked(true);
            }
    }
}

PageStrip::Density PageStrip::density() const {
    const auto widthOf = [this](const QString &name) {
        return m_pageTabs->fontMetrics().horizontalAdvance(name) + tabPadding;
    };
    for (Density density : {Numbered, Titled, Brief, ChapterMenu}) {
        int chapters = 0, pages = 0;
        for (Chapter chapter : m_chapters) {
            const int own = widthOf(chapterTitle(chapter));
            chapters = density < ChapterMenu ? chapters + own : std::max(chapters, own + gap);
            int needed = 0;
            for (const FigureInfo &page : m_pages)
                if (page.chapter == chapter)
                    needed += widthOf(density == Numbered ? numberedName(page)
                                                          : nameOf(page, density >= Brief));
            pages = std::max(pages, needed);
        }
        if (margin + chapters + gap + pages <= width())
            return density;
    }
    return PageMenu;
}

void PageStrip::layOut() {
    const Density density = this->density();
    const qsizetype place = currentPage();
    const FigureInfo &current = m_pages.at(place);
    QStringList chapters, names;
    for (Chapter chapter : std::as_const(m_chapters))
        chapters << chapterTitle(chapter);
    setTabs(*m_chapterTabs, chapters, m_chapters.indexOf(current.chapter));
    const qsizetype first =
        std::ranges::find(std::as_const(m_pages), current.chapter, &FigureInfo::chapter) -
        m_pages.cbegin();
    for (const FigureInfo &page : std::as_const(m_pages))
        if (page.chapter == current.chapter)
            names << (density == Numbered ? numberedName(page) : nameOf(page, density >= Brief));
    setTabs(*m_pageTabs, names, place - first);
    for (int index = 0; index < names.size(); ++index) {
        const FigureInfo &page = m_pages.at(first + index);
        m_pageTabs->setTabData(index, page.name);
        m_pageTabs->setAccessibleTabName(index, nameOf(page));
        m_pageTabs->setTabToolTip(index,
                                  page.title + (page.key.isEmpty() ? "" : " (" + page.key + ')'));
    }
    const QString chapter = chapterTitle(current.chapter);
    m_menu->showName(density == PageMenu ? tr("%1: %2").arg(chapter, nameOf(current)) : chapter);
    m_previous->setEnabled(place > 0);
    m_next->setEnabled(place + 1 < m_pages.size());

    m_chapterTabs->setVisible(density < ChapterMenu);
    m_menu->setVisible(density >= ChapterMenu);
    m_pageTabs->setVisible(density < PageMenu);
    for (QToolButton *button : {m_previous, m_next})
        button->setVisible(density == PageMenu);
    if (density == PageMenu) {
        const int side = height() + 8;
        m_previous->setGeometry(0, 0, side, height());
        m_menu->setGeometry(side, 0, width() - 2 * side, height());
        m_next->setGeometry(width() - side, 0, side, height());
        return;
    }
    int left = margin;
    for (QWidget *part : {density < ChapterMenu ? static_cast<QWidget *>(m_chapterTabs) : m_menu,
                          static_cast<QWidget *>(m_pageTabs)}) {
        const QSize size = part->sizeHint();
        part->setGeometry(QRect(QPoint(left, (height() - size.height()) / 2 + 1), size));
        left += size.width() + gap;
    }
}

void PageStrip::resizeEvent(QResizeEvent *) {
    layOut();
}

void PageStrip::paintEvent(QPaintEvent *) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(currentTheme().background));
    if (m_pageTabs->isVisible())
        painter.fillRect(m_pageTabs->x() - gap / 2, height() / 3, 1, height() / 3 + 2,
                         QColor(currentTheme().rule));
}

} // namespace attention
