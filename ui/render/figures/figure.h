#pragma once

#include "ui/render/draw/sheet.h"

namespace attention {

/// The height that one line of arithmetic takes from a figure.
inline constexpr double shortTraceRoom = 70;

/// Draws the view's figure in `area`, with the title, prose and arithmetic that the options allow.
void drawFigure(Sheet &sheet, const QRectF &area);

/// The view's figure as a picture of `size` layout units, margins included.
Picture composeFigure(const Frame &frame, const Theme &theme, const FigureOptions &options,
                      QSizeF size, SteadyScales *scales = nullptr);

} // namespace attention
