#include "ui/controls/drop_down_button.h"

#include "ui/controls/appearance.h"
#include "ui/controls/metrics.h"

#include <QPainter>

namespace attention {

DropDownButton::DropDownButton(const QString &accessibleName, int widestText, QWidget *parent)
    : QToolButton(parent), m_widestText(widestText) {
    setAccessibleName(accessibleName);
    setFocusPolicy(Qt::TabFocus);
}

void DropDownButton::showName(const QString &name) {
    if (std::exchange(m_name, name) == name)
        return;
    QString shown = fontMetrics().elidedText(name.left(200).simplified(), Qt::ElideRight,
                                             scaled(*this, m_widestText));
    setText(shown.replace('&', "&&") + "   "); // The spaces leave room for the mark.
    setToolTip(plainTip(name == accessibleName() ? name : name + " – " + accessibleName()));
}

// The mark is drawn, since looking for a font that has it would slow the start.
void DropDownButton::paintEvent(QPaintEvent *event) {
    QToolButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().buttonText());
    painter.translate(width() - 13, height() / 2.0);
    painter.drawPolygon(QPolygonF({{-3.5, -2}, {3.5, -2}, {0, 3}}));
}

} // namespace attention
