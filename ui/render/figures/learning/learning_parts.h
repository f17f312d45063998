#pragma once

#include "ui/render/figures/parts.h"

// What the pages on learning are built from.
namespace attention::figures {

/// The loss after each step so far, under its formula and present value.
void lossChart(Sheet &sheet, const QRectF &area);

/// Each cell of the goal's stage as a bar, with its target as a mark that can be dragged.
void goalPanel(Sheet &sheet, const QRectF &area);
double goalPanelHeight(const Sheet &sheet);

/// The inputs that learn as sliders, each with its push, over one step's arithmetic.
void stepPanel(Sheet &sheet, const QRectF &area);

} // namespace attention::figures
