#pragma once

#include "ui/render/draw/sheet.h"

// Rotary positions turn a query or key by pairs of columns. A dial shows one pair.
namespace attention::figures {

/// The pairs of a query's or key's columns that are on show, spread evenly over all of them.
std::vector<int> pairsOnShow(const Sheet &sheet, int most);
/// Radians for each seat; 0 unless the scene has rotary positions.
double turnPerSeat(const Sheet &sheet, int pair);
/// A pair of a row's columns as a point, turned by an angle.
QPointF pairOf(const Sheet &sheet, const Row &row, int pair, double angle = 0);
/// "columns 1 and 3", and then shorter ways to say it.
QStringList pairNames(const Sheet &sheet, int pair);
QString degrees(double radians);
double lengthOf(QPointF pair);
/// The length that reaches a dial's rim, which only grows during a drag.
double rimFor(Sheet &sheet, double longest);
/// The queries or keys as they are before any turn.
Stage unturned(const Sheet &sheet, Stage met);

/// A circle with axes, in which a pair of columns is an arrow.
struct Dial {
    Sheet &sheet;
    QPointF centre;
    double radius;
    double longest; ///< the length that reaches the rim

    QPointF map(QPointF pair) const;
    void drawFace() const;
    void drawArrow(QPointF pair, QRgb colour, double width) const;
    void drawGhost(QPointF pair, QRgb colour) const;
    /// Anticlockwise from a pair's direction, at a share of the radius.
    void drawArc(QPointF from, double angle, double share, QRgb colour, double width) const;
};

} // namespace attention::figures
