#pragma once

#include "ui/render/draw/sheet.h"

// A stage's one-line readings, one for each token, to stand by its heatmap. Their room is set by
// names and not by numbers, so it holds still in a drag.
namespace attention {

/// False without prose, and where a sentence could name only numbered columns.
bool hasReadings(const Sheet &sheet, Stage stage);

/// The width in which a sentence takes one line.
double readingWidth(const Sheet &sheet, Stage stage);
/// The height of a list of at most `count` sentences; 0 if the stage has none.
double readingsHeight(const Sheet &sheet, Stage stage, double width, int count = 4);
/// From the top of `rect`, as many as fit, including the focused query's.
void drawReadings(Sheet &sheet, Stage stage, const QRectF &rect);
/// Each level with its row, in a strip as high as the heatmap's cells. The list, if they are low.
void drawReadingsByRow(Sheet &sheet, Stage stage, const QRectF &strip);

} // namespace attention
