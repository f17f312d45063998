#include "ui/render/draw/shapes.h"

namespace attention {

QRectF rectAround(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

void drawDisc(Sheet &sheet, QPointF centre, double radius, QRgb colour) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    sheet.stroke(path, colour, 0);
}

QPainterPath ribbon(const Curve &curve, double start, double end, double t) {
    const auto edge = [&](double side) {
        const QPointF first(0, side * start / 2), last(0, side * end / 2);
        return Curve{curve.from + first, curve.first + first, curve.second + last, curve.to + last}
            .upTo(t);
    };
    const Curve back = edge(1);
    QPainterPath path = edge(-1).path();
    path.lineTo(back.to);
    path.cubicTo(back.second, back.first, back.from);
    path.closeSubpath();
    return path;
}

void drawFrame(Sheet &sheet, const QRectF &rect, QRgb colour, double width, bool dashed) {
    const double radius = std::min(10.0, 0.14 * std::min(rect.width(), rect.height()));
    QPainterPath frame;
    frame.addRoundedRect(rect, radius, radius);
    if (!rect.isEmpty())
        sheet.stroke(frame, colour, width, dashed);
}

void drawArrowAlong(Sheet &sheet, QPainterPath path, QPointF from, QRgb colour, double width) {
    const QPointF tip = path.currentPosition();
    const double head = 5 + 2.2 * width, length = QLineF(from, tip).length();
    if (length < 1)
        return;
    const QPointF neck = between(tip, from, std::min(1.0, 0.7 * head / length));
    path.setElementPositionAt(path.elementCount() - 1, neck.x(), neck.y());
    sheet.stroke(path, colour, width);
    sheet.arrowHead(from, tip, colour, head);
}

void drawPlus(Sheet &sheet, QPointF centre, double radius, QRgb colour) {
    drawDisc(sheet, centre, radius, colour);
    const double reach = 0.56 * radius, half = 0.11 * radius;
    for (const QSizeF bar : {QSizeF(reach, half), QSizeF(half, reach)})
        sheet.box(rectAround(centre, 2 * bar), sheet.theme.inkOn(colour), half);
}

QSizeF pillSize(const QString &text, double textSize) {
    return {std::max(textWidth(text, Face::Bold, textSize) + textSize, 1.6 * textSize),
            1.6 * textSize};
}

void drawPill(Sheet &sheet, const QString &text, QPointF centre, double textSize, QRgb colour) {
    const QRectF rect = rectAround(centre, pillSize(text, textSize));
    sheet.box(rect, colour, rect.height() / 2);
    sheet.box(rect.adjusted(2, 2, -2, -2), sheet.theme.panel, rect.height() / 2);
    sheet.text(text, rect, {textSize, sheet.theme.ink, Face::Bold, Qt::AlignHCenter});
}

} // namespace attention
