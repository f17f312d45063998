#pragma once

#include "ui/render/draw/heatmap.h"
#include "ui/render/figures/catalog.h"

// What several figures are built from.
namespace attention::figures {

/// For FigureInfo::isHomeOf.
std::function<bool(const Node &)> stages(const QList<Stage> &list);

/// For FigureInfo::applies. A head with given weights has no scores, and may have no output.
FigureInfo::Condition needs(Stage stage);

/// A stage's heatmap beside all its sums written out.
FigureInfo::Body sumsOf(Stage stage);
/// A stage's heatmap beside a chart.
FigureInfo::Body beside(Stage stage, const FigureInfo::Body &chart);

// The charts that are also part of a page.
void rowChart(Sheet &sheet, const QRectF &area);
void contributionsChart(Sheet &sheet, const QRectF &area);
void beforeAfterChart(Sheet &sheet, const QRectF &area);
void queriesKeysChart(Sheet &sheet, const QRectF &area);
void valuesChart(Sheet &sheet, const QRectF &area);
void whatIfChart(Sheet &sheet, const QRectF &area);

/// The height of a chart that is stacked in a narrow room.
inline constexpr double stackedChartRoom = 380;

/// A heatmap of the head on show, with its formula and colour bar.
Heatmap featured(const Sheet &sheet, Stage stage);
/// The same with its sentences, on a page whose heading has the formula already.
Heatmap subjectOfPage(const Sheet &sheet, Stage stage);
/// An arrow across the gap between two heatmaps, with what happens on the way above it.
void drawStep(Sheet &sheet, const QRectF &from, const QRectF &to, double y, const QString &text);
/// A sentence in a layer of its own, cut off the foot of `area`.
void drawSentence(Sheet &sheet, const QString &key, const QString &sentence, QRectF &area);
/// Says, at the foot of `area`, why the first of these stages that overflows shows no numbers.
void drawOverflow(Sheet &sheet, const QList<Stage> &stages, QRectF &area);

/// The queries and keys that meet in the scores: Q and K, or what positions have made of them.
Stage queriesMet(const Sheet &sheet);
Stage keysMet(const Sheet &sheet);
/// Puts stages of the head on show on one colour scale.
void compare(Sheet &sheet, std::initializer_list<Stage> stages);
/// Puts several heads' weights on one.
void compareWeights(Sheet &sheet, Span heads);
/// Up to `count` keys that the focused query weighs most, or the first ones while that is hidden.
std::vector<int> leadingKeys(const Sheet &sheet, int count);
/// A key's own colour; or, where colours would repeat, that of its place in the chart.
QRgb keyColour(const Sheet &sheet, int key, int place);
/// "Emma · cheap".
QString cellLabel(const Sheet &sheet, const Cell &cell);

} // namespace attention::figures
