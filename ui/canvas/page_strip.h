#pragma once

#include "ui/render/figures/catalog.h"
#include "ui/state/view_state.h"

class QTabBar;

#include <QWidget>

namespace attention {

/// The pages above the canvas. When they do not all fit, their titles are shortened.
class PageStrip : public QWidget {
    Q_OBJECT
public:
    PageStrip(Document &document, ViewState &view, QWidget *parent = nullptr);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void followView();
    void fitTitles();

    Document &m_document;
    ViewState &m_view;
    QTabBar *m_tabs;
    QList<FigureInfo> m_pages;
    QString m_shown; ///< the figure and the pages, as last laid out
};

} // namespace attention
