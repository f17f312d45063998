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

/// For cells that are coloured by how far they have risen or fallen since pinning.
ColourScale changeScale(Sheet &sheet, Stage stage, int head);

/// Whether a bar of that scale has room to say what it is of.
bool namesChange(const Sheet &sheet, double barWidth);

void drawColourBar(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect, bool ofChange = false);

/// The few strong cells of a heatmap whose others are pale; none if there are many.
QList<Cell> hotCells(const Values &values, const Grid &grid, double limit);

} // namespace attention
