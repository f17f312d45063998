#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/product.h"
#include "ui/render/draw/room.h"

namespace attention::figures {
namespace {

void scores(Sheet &sheet, const QRectF &area) {
    QRectF rest = area;
    const QRectF chart =
        takeSide(sheet, rest, Qt::RightEdge,
                 std::max(0.39 * area.width(), 22 * sheet.options.smallestText), 20);
    drawProducts(sheet, {Stage::Scores}, rest);
    queriesKeysChart(sheet, roomBelow(sheet, chart, stackedChartRoom));
}

void scaling(Sheet &sheet, const QRectF &area) {
    compare(sheet, {Stage::Scores, Stage::Scaled});
    Heatmap before = featured(sheet, Stage::Scores), after = featured(sheet, Stage::Scaled);
    before.axisNames = true;
    after.rowLabels = false;
    QList<Heatmap> heatmaps{before, after};
    const bool showsBias = hasStage(sheet.scene, Stage::ScoreBias, sheet.frame.head());
    if (showsBias) {
        heatmaps.insert(1, featured(sheet, Stage::ScoreBias));
        heatmaps[1].rowLabels = false;
    }
    const auto cells = drawHeatmapRow(sheet, heatmaps, area, {.gap = showsBias ? 70.0 : 100.0});
    sheet.layer("steps");
    const double divisor =
        sheet.scene.scaleDivisor(sheet.frame.head()) * sheet.scene.options.temperature;
    QString division =
        "÷ " + formatTrimmed(divisor, std::max(sheet.frame.view().decimals, divisor < 0.1 ? 6 : 0));
    if (sheet.scene.options.positions == Positions::Alibi)
        division += " + B";
    if (showsBias) {
        division = division == u"÷ 1" ? QString("+") : QString(division + " +");
        drawStep(sheet, cells[1], cells[2], cells[0].center().y(), "=");
    }
    drawStep(sheet, cells[0], cells[1], cells[0].center().y(), division);
}

} // namespace

QList<FigureInfo> scoresPage() {
    using enum Stage;
    return {
        {.name = "page:scores",
         .title = tr("Scores"),
         .tab = tr("Product"),
         .key = "4",
         .brief = tr("Scores"),
         .applies = needs(Scores),
         .isHomeOf = stages({QRotated, KRotated, Scores}),
         .formulas = {Scores},
         .prose = tr("A score is the dot product of one query and one key. $K$ is transposed so "
                     "that one product gives every pair."),
         .hint = tr("Drag an arrow’s tip, and the inputs follow."),
         .draw = scores},
        {.name = "page:scores/sums",
         .title = tr("Scores written out"),
         .tab = tr("All sums"),
         .formulas = {Scores},
         .prose = tr("Multiply a query and a key entry by entry, then add."),
         .draw = sumsOf(Scores)},
        {.name = "page:scores/scaling",
         .title = tr("Scaling the scores"),
         .tab = tr("Scaling"),
         .isHomeOf = stages({ScoreBias, Scaled}),
         .formulas = {Scaled},
         .prose = tr("Vectors with more entries give larger dot products, and large scores "
                     "make softmax pick a single winner. Dividing by the square root of the "
                     "number of entries in a key undoes that growth."),
         .draw = scaling}};
}

} // namespace attention::figures
