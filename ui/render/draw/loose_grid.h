#pragma once

#include "ui/render/draw/motion.h"
#include "ui/render/draw/tokens.h"

// A few tokens' numbers as part of a drawing, and what such drawings share.
namespace attention {

/// Some rows and columns of a stage, filling a rectangle. Unlike a heatmap's, each row can be
/// dimmed, left blank, or given the numbers of another computation.
class LooseGrid {
public:
    LooseGrid(Sheet &sheet, const Cell &stage, Span rows, Span columns, const QRectF &rect,
              double textSize);

    QRectF rectOf(int row, int column = Cell::all) const {
        return m_grid.rectOf(m_stage.at(row, column));
    }

    struct Look {
        bool dimmed = false;
        /// In place of the stage's own, by column. They are hidden if any of the row is.
        const Row *values = nullptr;
        std::optional<Span> present = {}; ///< the other columns are blank
        QPointF shift = {};
    };
    void drawRow(int row, const Look &look);
    /// An empty place for each cell, hatched if it once held a number.
    void drawBlank(int row, bool wasDropped = false);
    /// The tokens of its rows, or of its columns, in a strip of this depth before the cells.
    void drawTokens(bool ofRows, double depth);

private:
    QRectF cellRect(int row, int column) const;

    Sheet &m_sheet;
    Cell m_stage;
    Grid m_grid;
    ColourScale m_scale;
    double m_textSize;
};

/// What a screen reader says of some rows, which are the stage's own unless `valuesOf` is given.
QString spokenRows(const Sheet &sheet, const Cell &stage, const std::vector<int> &rows,
                   const std::function<Row(int)> &valuesOf = {}, Span columns = {0, 8});
std::vector<int> indicesOf(Span span);

/// The width that the widest of these tokens' badges needs.
double badgeWidth(const Sheet &sheet, Axis axis, Span tokens, double textSize);
/// A token's badge, or a dot in its colour where the name would be cut.
void drawMarker(Sheet &sheet, Axis axis, int token, const QRectF &room, double textSize);
/// A click here selects the cell, and its tip has the value.
void linkTo(Sheet &sheet, const Cell &cell, const QRectF &rect,
            Hotspot::Action action = Hotspot::Select);

/// Ordinary text in the muted ink, centred unless told otherwise.
TextStyle quietStyle(const Sheet &sheet, Qt::Alignment align = Qt::AlignHCenter);
TextStyle boldStyle(const Sheet &sheet, Role role, Qt::Alignment align = Qt::AlignHCenter);
/// The first of these wordings that fits whole, if any does.
void drawFitting(Sheet &sheet, const QStringList &wordings, const QRectF &rect,
                 const TextStyle &style);

/// The area along a level curve, as far as `t`, whose height runs from `start` to `end`.
QPainterPath ribbon(const Curve &curve, double start, double end, double t = 1);
void drawFrame(Sheet &sheet, const QRectF &rect, QRgb colour, double width, bool dashed = false);
/// A path, and a head at its end that points away from `from`.
void drawArrowAlong(Sheet &sheet, QPainterPath path, QPointF from, QRgb colour, double width);
/// A plus in a ring.
void drawPlus(Sheet &sheet, QPointF centre, double radius, QRgb colour);

} // namespace attention
