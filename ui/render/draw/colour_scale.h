#pragma once

#include "ui/render/draw/heatmap.h"

namespace attention {

struct ColourScale {
    Interval range; ///< symmetric, or from zero
    const Palette *palette = nullptr;
    bool saturates = false; ///< cells on show may lie beyond the range
};

/// A stage's scale, which it shares with those that it is compared with. It owes nothing to hidden
/// values, and holds still through a drag and through a step's reveals.
ColourScale colourScale(Sheet &sheet, Stage stage, int head);

/// `ofChange` is for cells that are coloured by how much they have risen or fallen.
void drawColourBar(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect, bool ofChange = false);

/// The few strong cells of a heatmap whose others are pale; none if there are many.
QList<Cell> hotCells(const Values &values, const Grid &grid, double limit);

} // namespace attention
