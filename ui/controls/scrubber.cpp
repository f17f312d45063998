#include "ui/controls/scrubber.h"

#include "ui/controls/appearance.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace attention {

Scrubber::Scrubber(int piece) : QSlider(Qt::Horizontal), m_piece(piece) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setFocusPolicy(Qt::TabFocus);
}

void Scrubber::paintEvent(QPaintEvent *) {
    const Theme &theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double y = height() / 2.0, now = placeOf(value());
    const int length = std::max(1, maximum() - minimum()), each = m_piece > 0 ? m_piece : length;
    for (int start = minimum(); start < minimum() + length; start += each) {
        QRectF piece(QPointF(placeOf(start) + 2, y - 2.5),
                     QPointF(placeOf(start + each) - 2, y + 2.5));
        painter.setBrush(QColor(theme.rule));
        painter.drawRoundedRect(piece, 2.5, 2.5);
        piece.setRight(std::clamp(now, piece.left(), std::max(piece.left(), piece.right())));
        painter.setBrush(QColor(isEnabled() ? theme.accent : theme.rule));
        painter.drawRoundedRect(piece, 2.5, 2.5);
    }
    painter.setPen(QPen(QColor(hasFocus() ? theme.ink : theme.background), 2));
    painter.drawEllipse(QPointF(now, y), radius(), radius());
}

void Scrubber::mousePressEvent(QMouseEvent *event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent *event) {
    const double left = placeOf(minimum());
    const double share = (event->position().x() - left) / std::max(1.0, width() - 2 * left);
    setValue(minimum() + qRound(std::clamp(share, 0.0, 1.0) * (maximum() - minimum())));
}

double Scrubber::radius() const {
    return 0.5 * fontMetrics().height();
}

double Scrubber::placeOf(int value) const {
    return std::lerp(radius() + 2, width() - radius() - 2,
                     1.0 * (value - minimum()) / std::max(1, maximum() - minimum()));
}

} // namespace attention
