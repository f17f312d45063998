#include "ui/controls/panel_splitter.h"

#include "ui/platform/small_screens.h"

#include <QTabBar>
#include <QTabWidget>

namespace attention {

PanelSplitter::PanelSplitter(QWidget *parent, bool startsFolded)
    : QSplitter(parent), m_startsFolded(startsFolded) {
    setHandleWidth(1);
    setChildrenCollapsible(false);
}

void PanelSplitter::hold(QTabWidget *panel, QWidget *content) {
    m_panel = panel;
    m_content = content;
    addWidget(panel);
    addWidget(content);
    setStretchFactor(1, 1);
    connect(panel, &QTabWidget::tabBarClicked, this, [this](int tab) {
        if (orientation() == Qt::Vertical) {
            m_folded = !m_folded && tab == m_panel->currentIndex();
            divide();
        }
    });
}

void PanelSplitter::setNeeded(bool needed) {
    if (std::exchange(m_isNeeded, needed) == needed || orientation() != Qt::Vertical)
        return;
    m_folded = !needed && m_startsFolded && isNarrow(*window());
    divide();
}

// The two stack before they get this small, so their own least sizes must not hold the window open.
QSize PanelSplitter::minimumSizeHint() const {
    return {300, 200};
}

void PanelSplitter::resizeEvent(QResizeEvent *event) {
    const QWidget &whole = *window();
    const bool upright = whole.width() < whole.height() && (isNarrow(whole) || width() < 1100);
    if (const auto way = upright ? Qt::Vertical : Qt::Horizontal; way != orientation()) {
        setOrientation(way);
        insertWidget(0, upright ? m_content : m_panel);
        setStretchFactor(indexOf(m_content), 1);
        setStretchFactor(indexOf(m_panel), 0);
        m_folded = upright && m_startsFolded && !m_isNeeded && isNarrow(whole);
        divide();
    }
    // The tabs' names are longer in some languages.
    const int tabs = std::min(m_panel->tabBar()->sizeHint().width(), width() / 3);
    m_panel->setMinimumWidth(!upright && tabs > m_panel->sizeHint().width() ? tabs : 0);
    QSplitter::resizeEvent(event);
}

void PanelSplitter::divide() {
    const int tabs = m_panel->tabBar()->sizeHint().height();
    m_panel->setMinimumHeight(tabs);
    if (orientation() == Qt::Vertical) {
        const int below = m_folded ? tabs : height() * 3 / 10;
        setSizes({height() - below, below});
    } else {
        const int side = m_panel->sizeHint().width();
        setSizes({side, width() - side});
    }
}

} // namespace attention
