#pragma once

#include "ui/render/draw/motion.h"

// The plain shapes that drawings are made of.
namespace attention {

QRectF rectAround(QPointF centre, QSizeF size);
void drawDisc(Sheet &sheet, QPointF centre, double radius, QRgb colour);

/// The area along a level curve, as far as `t`, whose height runs from `start` to `end`.
QPainterPath ribbon(const Curve &curve, double start, double end, double t = 1);
void drawFrame(Sheet &sheet, const QRectF &rect, QRgb colour, double width, bool dashed = false);
/// A path, and a head at its end that points away from `from`.
void drawArrowAlong(Sheet &sheet, QPainterPath path, QPointF from, QRgb colour, double width);
/// A plus in a ring.
void drawPlus(Sheet &sheet, QPointF centre, double radius, QRgb colour);

/// A few characters in an outline, to be read over a ribbon.
QSizeF pillSize(const QString &text, double textSize);
void drawPill(Sheet &sheet, const QString &text, QPointF centre, double textSize, QRgb colour);

} // namespace attention
