#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/teach/sentences.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/product.h"
#include "ui/render/draw/room.h"

namespace attention::figures {
namespace {

void output(Sheet &sheet, const QRectF &area) {
    compare(sheet, {Stage::Output, Stage::V});
    drawProducts(sheet, {Stage::Output}, area);
}

// What is left of `area` above the sentence on how far the outputs are from the values.
QRectF aboveMovement(Sheet &sheet, QRectF area) {
    if (sheet.options.prose && !sheet.scene.context)
        drawSentence(sheet, "movement", movementSentence(sheet.frame), area);
    return area;
}

void beforeAfter(Sheet &sheet, const QRectF &area) {
    QRectF rest = aboveMovement(sheet, area);
    compare(sheet, {Stage::Output, Stage::V});
    sheet.oneHue = Role::Output;
    const bool tight = area.width() < 60 * sheet.options.smallestText;
    const QRectF chart =
        takeSide(sheet, rest, Qt::RightEdge,
                 std::max(0.37 * area.width(), 25 * sheet.options.smallestText), tight ? 14 : 24);
    Heatmap after = featured(sheet, Stage::Output);
    after.rowLabels = sheet.scene.context && !sheet.inColumns();
    const auto cells = drawHeatmapRow(sheet, {featured(sheet, Stage::V), after}, rest,
                                      {.gap = tight ? 30.0 : 40.0});
    sheet.layer("steps");
    if (!after.rowLabels)
        drawStep(sheet, cells[0], cells[1], cells[0].center().y(), {});
    beforeAfterChart(sheet, chart);
}

void beforeAfterPlane(Sheet &sheet, const QRectF &area) {
    QRectF rest = aboveMovement(sheet, area);
    compare(sheet, {Stage::Output, Stage::V});
    sheet.oneHue = Role::Output;
    valuesChart(sheet,
                roomBelow(sheet, takeSide(sheet, rest, Qt::RightEdge, 0.58 * area.width(), 20),
                          stackedChartRoom));
    const double half = sheet.isNarrow() ? 0 : rest.height() / 2;
    for (Stage stage : {Stage::V, Stage::Output})
        drawHeatmapRow(
            sheet,
            {{.stage = stage, .head = sheet.frame.head(), .heading = Heatmap::FormulaBeside}},
            takeTop(rest, half).adjusted(0, 0, 0, -6), {{130, 70}, 0, false, 22});
}

void combined(Sheet &sheet, const QRectF &area) {
    if (hasStage(sheet.scene, Stage::WO, 0))
        drawProducts(sheet, {Stage::Combined}, area);
    else
        drawHeatmapRow(sheet, {featured(sheet, Stage::Combined)}, area);
}

} // namespace

QList<FigureInfo> outputPage() {
    using enum Stage;
    return {{.name = "page:output",
             .title = tr("Output"),
             .tab = tr("Product"),
             .key = "6",
             .brief = tr("Output"),
             .applies = needs(Output),
             .isHomeOf = stages({Output}),
             .formulas = {Output},
             .prose = tr("Each output is the values averaged with one query’s weights. Every value "
                         "with a weight above zero contributes."),
             .draw = output},
            {.name = "page:output/sums",
             .title = tr("Output written out"),
             .tab = tr("All sums"),
             .formulas = {Output},
             .prose = tr("Multiply each value by its weight, then add."),
             .draw = sumsOf(Output)},
            {.name = "page:output/contributions",
             .title = tr("Who contributes what"),
             .tab = tr("Contributions"),
             .formulas = {Output},
             .prose = tr("Each bar is one output, cut into the parts that the values supplied."),
             .draw = beside(Output, contributionsChart)}};
}

QList<FigureInfo> beforeAfterPage() {
    using enum Stage;
    return {{.name = "page:before-after",
             .title = tr("Before and after"),
             .tab = tr("Bars"),
             .key = "7",
             .brief = tr("Effect"),
             .applies = needs(Output),
             .keysZoomWithQueries = true,
             .formulas = {Output},
             .prose = tr("The values go in and the outputs come out, on one colour scale. "
                         "Attention only mixes what was there."),
             .draw = beforeAfter},
            {.name = "page:before-after/plane",
             .title = tr("Outputs among the values"),
             .tab = tr("Plane"),
             .formulas = {Output},
             .prose = tr("A weighted average cannot leave the region that the values enclose."),
             .draw = beforeAfterPlane}};
}

QList<FigureInfo> combinedPage() {
    using enum Stage;
    return {{.name = "page:combined",
             .title = tr("Combined"),
             .applies =
                 [](const Scene &scene, int) {
                     return hasStage(scene, Combined, 0) &&
                            (scene.headCount() > 1 || hasStage(scene, WO, 0));
                 },
             .dependsOnHead = false,
             .isHomeOf = stages({Concat, WO, BO, Combined}),
             .formulas = {Combined},
             .prose = tr("The heads’ outputs are joined end to end. An output matrix, where there "
                         "is one, mixes them into a single vector for each token."),
             .draw = combined}};
}

} // namespace attention::figures
