#pragma once

#include "core/teach/explain.h"
#include "ui/render/draw/sheet.h"

namespace attention {

/// The traced cell's arithmetic in a panel, with its title and note if the panel is tall enough.
void drawTrace(Sheet &sheet, const QRectF &panel);

/// As much of a cell's arithmetic, up to `detail`, as fits `rect` at close to `size`.
/// Returns the explanation that it drew.
Explanation drawArithmetic(Sheet &sheet, const Cell &cell, const QRectF &rect, double size,
                           Explanation::Detail detail);

} // namespace attention
