#pragma once

#include "ui/render/draw/heatmap.h"

namespace attention {

struct RowLayout {
    QSizeF largestCell{160, 120};
    double gap = 28;
    bool equalSlots = false; ///< otherwise cells are equally wide and heatmaps are not
    double headingSize = 25;
    bool atTop = false; ///< of its area, and not in the middle
    double gutter = 0;  ///< the least for the first row labels, to line up with another row
};

/// Heatmaps side by side with their headings, labels and colour bars, their cells starting at one
/// height. Short of height they give up sentences, axis names, subtitles, colour bars and tall
/// formulas, in that order. In a narrow room they wrap. Returns where each one's cells are.
QList<QRectF> drawHeatmapRow(Sheet &sheet, const QList<Heatmap> &heatmaps, const QRectF &area,
                             const RowLayout &layout = {});

/// The height below which a row has nothing left to give up, in an area of this size.
double leastHeightOf(const Sheet &sheet, const QList<Heatmap> &heatmaps, const QRectF &area,
                     const RowLayout &layout);

/// How much room an axis gets, in cells: long axes share a fixed amount.
int roomFor(const Sheet &sheet, Axis axis, int head, int most);

} // namespace attention
