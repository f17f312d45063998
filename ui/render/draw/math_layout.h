#pragma once

#include "core/ops/expression.h"
#include "ui/render/draw/sheet.h"

namespace attention {

/// A typeset expression, measured in ems from the start of its baseline.
struct MathBox {
    struct Piece {
        QString text; ///< empty for a drawn line: a fraction bar, a radical, a tall bracket
        Face face = Face::Math;
        QPainterPath path;
        QPointF at;
        double size = 1;
        double width = 0;
        Role role = Role::Neutral;
        std::optional<Cell> cell;
    };

    explicit MathBox(const Expression &expression);
    MathBox() = default;

    double width = 0, ascent = 0, descent = 0;
    std::vector<Piece> pieces;

    /// The largest size up to `wanted` at which it fits.
    double sizeWithin(QSizeF room, double wanted) const {
        return std::min({wanted, room.width() / width, room.height() / (ascent + descent)});
    }
};

/// Draws from the start of the baseline, with `ink` for what has no role.
void drawMathAt(Sheet &sheet, const MathBox &box, QPointF origin, double size, QRgb ink);
/// Draws at `size`, or smaller to fit. Numbers that come from cells become links.
/// Returns the space it took.
QRectF drawMath(Sheet &sheet, const MathBox &box, const QRectF &rect, double size,
                Qt::Alignment align = Qt::AlignLeft);

} // namespace attention
