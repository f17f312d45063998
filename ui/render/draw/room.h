#pragma once

#include "ui/render/draw/sheet.h"

// How parts share a figure's room. In a narrow one they go one under another, in the order in which
// they are drawn, and the picture grows downwards; the same calls serve both cases.
namespace attention {

/// How a widget of some size shows figures.
struct ScreenScale {
    double unit = 1; ///< pixels in a layout unit
    FigureOptions options;
    bool isNarrow = false;
};
ScreenScale screenScale(QSize pixels);

/// Cuts a part and a gap off the left or right of `area`. If narrow, the part is all of it.
QRectF takeSide(const Sheet &sheet, QRectF &area, Qt::Edge edge, double width, double gap);
/// Cuts a strip off the bottom of `area`. If narrow it has no bottom yet, and the top serves.
QRectF takeFoot(const Sheet &sheet, QRectF &area, double height);
/// `area`; if narrow, a strip of its width and this height under the parts so far.
QRectF roomBelow(Sheet &sheet, const QRectF &area, double height);

/// Has the selected cell's arithmetic follow the stacked part that shows the cell.
void traceWhenStacked(Sheet &sheet);
/// After the last part: if narrow, makes the picture as tall as its parts.
void endStack(Sheet &sheet, const QRectF &area);

} // namespace attention
