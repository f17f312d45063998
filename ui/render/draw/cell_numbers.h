#pragma once

#include "ui/render/draw/heatmap.h"

namespace attention {

/// How a heatmap's cells are numbered.
struct NumberStyle {
    double size = 0; ///< 0 if numbers do not fit, with their changes if those are to be marked
    int decimals = 0;
    bool changeBelow = false; ///< on a line of its own; otherwise an arrow goes before the number
};

/// Fitted to the widest number of `range`, not the present ones, so that it holds still in a drag.
NumberStyle fitNumbers(const Sheet &sheet, const Heatmap &heatmap, QSizeF cell, Interval range);

/// Heatmaps that will be drawn as neighbours, each with the size of all its cells, get one size of
/// type: the largest that suits all that have numbers.
void shareNumberSize(Sheet &sheet, const std::vector<std::pair<Heatmap *, QSizeF>> &neighbours);

} // namespace attention
