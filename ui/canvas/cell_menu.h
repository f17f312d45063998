#pragma once

#include "ui/canvas/canvas.h"

// What can be done to a cell, a row or a column, for whichever widget offers it.
namespace attention {

/// Going to an operand, following, masking, resetting, and editing the cell's row and column.
void addCellActions(QMenu &menu, Canvas &canvas, const Cell &cell);
/// Renaming, explaining, moving and removing one person, trait or matrix column, which is at about
/// `point` in the host.
void addEntryActions(QMenu &menu, PhraseHost &host, Axis axis, int head, int index, QPointF point);

/// Adds a last entry, and selects its first input so that its sliders come into view.
void addEntry(Document &document, ViewState &view, Axis axis);
/// Does nothing for a cell that is not a query and a key.
void toggleMask(Document &document, const Cell &cell);
/// Puts the cell's arithmetic on the clipboard as LaTeX.
void copyArithmetic(const Frame &frame, const Cell &cell);

} // namespace attention
