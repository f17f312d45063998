#include "ui/controls/panel_splitter.h"

#include "ui/platform/small_screens.h"

namespace attention {

PanelSplitter::PanelSplitter(QWidget *panel, QWidget *content)
    : m_panel(panel), m_content(content) {
    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(panel);
    addWidget(content);
    setStretchFactor(1, 1);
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
        setStretchFactor(indexOf(m_content), upright ? 2 : 1);
        setStretchFactor(indexOf(m_panel), upright ? 1 : 0);
        const int side = m_panel->sizeHint().width();
        setSizes(upright ? QList{height() * 7 / 10, height() * 3 / 10}
                         : QList{side, width() - side});
    }
    QSplitter::resizeEvent(event);
}

} // namespace attention
