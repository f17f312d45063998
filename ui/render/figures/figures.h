#pragma once

#include "ui/render/draw/sheet.h"

// The body of each figure in the catalogue. Titles, prose and arithmetic are added around it.
// The scene alone decides which heatmaps and charts a figure has, so a slide has the window's.
namespace attention::figures {

void overview(Sheet &sheet, const QRectF &area);
void overviewLarge(Sheet &sheet, const QRectF &area);
void fullPicture(Sheet &sheet, const QRectF &area);
void heatmapAlone(Sheet &sheet, Stage stage, const QRectF &area);

void profiles(Sheet &sheet, const QRectF &area);
void decoders(Sheet &sheet, const QRectF &area);
void projections(Sheet &sheet, const QRectF &area);

void scores(Sheet &sheet, const QRectF &area);
void scaling(Sheet &sheet, const QRectF &area);
void softmax(Sheet &sheet, const QRectF &area);
void output(Sheet &sheet, const QRectF &area);
void beforeAfter(Sheet &sheet, const QRectF &area);
void beforeAfterPlane(Sheet &sheet, const QRectF &area);
void combined(Sheet &sheet, const QRectF &area);
/// A stage's heatmap beside all its sums written out.
void sums(Sheet &sheet, Stage stage, const QRectF &area);
/// A stage's heatmap beside a chart.
void heatmapWithChart(Sheet &sheet, Stage stage, void (*chart)(Sheet &, const QRectF &),
                      const QRectF &area);

void lines(Sheet &sheet, const QRectF &area);
void heads(Sheet &sheet, const QRectF &area);

void rowChart(Sheet &sheet, const QRectF &area);
void contributionsChart(Sheet &sheet, const QRectF &area);
void beforeAfterChart(Sheet &sheet, const QRectF &area);
void nextTokenChart(Sheet &sheet, const QRectF &area);
void queriesKeysChart(Sheet &sheet, const QRectF &area);
void valuesChart(Sheet &sheet, const QRectF &area);
void whatIfChart(Sheet &sheet, const QRectF &area);
void saturationChart(Sheet &sheet, const QRectF &area);

/// Puts stages of the head on show on one colour scale.
void compare(Sheet &sheet, std::initializer_list<Stage> stages);
/// Up to `count` keys that the focused query weighs most, or the first ones while that is hidden.
std::vector<int> leadingKeys(const Sheet &sheet, int count);
/// A key's own colour; or, where colours would repeat, that of its place in the chart.
QRgb keyColour(const Sheet &sheet, int key, int place);
/// Up to `count` consecutive indices on an axis that include `wanted`.
Span around(int wanted, int count, int length);

} // namespace attention::figures
