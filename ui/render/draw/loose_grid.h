#pragma once

#include "ui/render/draw/tokens.h"

// A few tokens' numbers as part of a drawing.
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

} // namespace attention
