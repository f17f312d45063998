#include "ui/render/draw/room.h"

#include "ui/render/draw/trace.h"

namespace attention {
namespace {

constexpr double stackGap = 14;
constexpr double stackedTraceRoom = 160;

QRectF nextStrip(Sheet &sheet, const QRectF &area, double height) {
    const double top = std::max(area.top(), sheet.lastStacked.bottom() + stackGap);
    return sheet.lastStacked = {area.left(), top, area.width(), height};
}

void payTrace(Sheet &sheet, const QRectF &area) {
    if (std::exchange(sheet.owesTrace, false))
        drawTrace(sheet, nextStrip(sheet, area, stackedTraceRoom));
}

} // namespace

ScreenScale screenScale(QSize pixels) {
    // A tablet or phone has no pointer to hover with and no wheel to zoom with.
    const bool handheld = pixels.width() < 900;
    const double unit =
        std::max(handheld ? 0.8 : 0.76, std::min(pixels.width() / 930.0, pixels.height() / 750.0));
    const FigureOptions options{.smallestText = std::max(9.5, (handheld ? 11 : 8.5) / unit),
                                .largeText = 24 / unit,
                                .scrolls = true};
    return {unit, options, Sheet::isNarrow(options, pixels.width() / unit)};
}

QRectF takeSide(const Sheet &sheet, QRectF &area, Qt::Edge edge, double width, double gap) {
    if (sheet.isNarrow())
        return area;
    const auto take = edge == Qt::LeftEdge ? takeLeft : takeRight;
    const QRectF side = take(area, width);
    take(area, gap);
    return side;
}

QRectF takeFoot(const Sheet &sheet, QRectF &area, double height) {
    return sheet.isNarrow() ? takeTop(area, height) : takeBottom(area, height);
}

QRectF roomBelow(Sheet &sheet, const QRectF &area, double height) {
    if (!sheet.isNarrow() || area == sheet.lastStacked)
        return area;
    if (sheet.owesTrace && sheet.picture.gridOf(*sheet.frame.view().selection))
        payTrace(sheet, area);
    return nextStrip(sheet, area, height);
}

void traceWhenStacked(Sheet &sheet) {
    // Not for a hovered cell: the parts below would move under the pointer.
    sheet.owesTrace = sheet.options.selection && sheet.frame.view().selection;
}

void endStack(Sheet &sheet, const QRectF &area) {
    if (!sheet.isNarrow())
        return;
    if (sheet.lastStacked.isNull()) // The figure is of one piece, and took all of its area.
        sheet.lastStacked = area;
    payTrace(sheet, area);
    sheet.picture.size = sheet.picture.size.expandedTo({0, sheet.lastStacked.bottom() + stackGap});
}

} // namespace attention
