#pragma once

#include "ui/render/figures/catalog.h"
#include "ui/state/view_state.h"

#include <QWidget>

class QMenu;
class QTabBar;
class QToolButton;

namespace attention {

class DropDownButton;

/// The chapters, and the pages of the one on show. Short of width the chapters become a menu, and
/// then the pages join them there, between a button for the page before and one for the next.
class PageStrip : public QWidget {
    Q_OBJECT
public:
    PageStrip(Document &document, ViewState &view, QWidget *parent = nullptr);

    QSize sizeHint() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    enum Density { Numbered, Titled, Brief, ChapterMenu, PageMenu };

    void followView();
    void layOut();
    /// The same for every chapter, so that no tab moves from under the pointer.
    Density density() const;
    void fillMenu(QMenu &menu);
    void openChapter(Chapter chapter);
    void turn(int pages);
    qsizetype currentPage() const;

    Document &m_document;
    ViewState &m_view;
    QTabBar *m_chapterTabs, *m_pageTabs;
    DropDownButton *m_menu;
    QToolButton *m_previous, *m_next;
    QList<FigureInfo> m_pages; ///< by chapter
    QList<Chapter> m_chapters;
    QMap<Chapter, QString> m_lastOpen;
    QString m_shown; ///< the figure and the pages, as last laid out
};

} // namespace attention
