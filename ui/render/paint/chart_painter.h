#pragma once

#include "ui/render/paint/picture.h"

class QPainter;

namespace attention {

/// Draws a plot's series into `target` with Qt Charts, which no other file includes.
/// Needs a QApplication.
void paintPlot(QPainter &painter, const Plot &plot, const QRectF &target, double scale);

} // namespace attention
