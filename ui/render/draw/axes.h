#pragma once

#include "ui/render/draw/sheet.h"

// The furniture that all charts share.
namespace attention {

/// A range with round ends that holds `data`. During a drag it only ever grows.
Interval steadyAxis(Sheet &sheet, const QString &key, Interval data);

/// A legend wraps where its entries do not fit one line.
double legendHeight(const Sheet &sheet, const QStringList &names, double width);

/// Each takes its room from the top of `area`.
void drawChartTitle(Sheet &sheet, const QString &title, QRectF &area);
void drawLegend(Sheet &sheet, const QStringList &names, const std::vector<QRgb> &colours,
                QRectF &area);

/// Lines and numbers at round values along one axis of the plot; whole ones, if it counts
/// something.
void drawGridLines(Sheet &sheet, const Plot &plot, Qt::Orientation axis, bool counts = false);

/// The part of `area` that is left for the plot by tick labels and axis titles.
QRectF plotArea(const Sheet &sheet, const QRectF &area);
/// Returns where the titles of x and y are.
std::array<QRectF, 2> drawAxisTitles(Sheet &sheet, const Plot &plot, const QString &x,
                                     const QString &y);

} // namespace attention
