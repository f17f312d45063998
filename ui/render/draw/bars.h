#pragma once

#include "ui/render/draw/sheet.h"

namespace attention {

/// Horizontal bars, each a stack of parts with one colour per part.
struct BarChart {
    struct Bar {
        QString label;
        std::vector<double> parts;
        QString text; ///< the total as shown
        std::optional<Cell> cell;
        std::optional<double> old; ///< the total when pinned
        bool isHidden = false;     ///< it has no length, and the axis makes no room for it
        bool startsGroup = false;
    };

    QString key;
    QString title;
    std::vector<Bar> bars;
    std::vector<QRgb> colours;
    QStringList legend; ///< one name per colour, or none
    std::optional<Interval> range;
    /// Points on a line, each in the colour of its place, for values whose distance from zero means
    /// nothing.
    bool dots = false;
    bool paired = false; ///< bars come in twos, which share the first one's label

    /// A bar with a cell's total and old value, whose one part has the colour `colour`.
    void addCell(const Sheet &sheet, const QString &label, const Cell &cell, int colour);
};

/// How many bars fit a chart of this height.
int barsThatFit(const Sheet &sheet, const QRectF &area);
void drawBars(Sheet &sheet, const BarChart &chart, const QRectF &room);

} // namespace attention
