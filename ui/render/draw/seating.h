#pragma once

#include "ui/render/draw/sheet.h"

namespace attention {

/// A token's place at the round table.
struct Seat {
    Axis axis = Axis::Queries; ///< Keys only in cross-attention, where a key has no plate
    int token = 0;
    QSizeF notes; ///< the room wanted under its name

    QPointF outward; ///< from the table's centre, of length 1
    QRectF body;     ///< its face, chip or dot
    QRectF label;    ///< its name and notes; empty for a chip, which holds its own
    QPointF plate;
    bool readsUpward = false;
};

/// The largest table that fits an area with these seats round it, clockwise from the lower left.
struct Seating {
    Seating(const Sheet &sheet, std::vector<Seat> seats, const QRectF &area);

    /// How many can sit at a table in this area, each with a legible name.
    static int capacity(const Sheet &sheet, const QRectF &area);

    std::vector<Seat> seats;
    QPointF centre;
    double radius = 0, plateRadius = 0;
    double nameSize = 0;
    bool isCrowded = false; ///< names stand out like rays, and words have dots and no chips

private:
    /// Returns the bounds of it all, around a centre at the origin.
    QRectF arrange(const Sheet &sheet);
    void fit(const Sheet &sheet, const QRectF &area);
    bool hasOverlaps() const;
};

} // namespace attention
