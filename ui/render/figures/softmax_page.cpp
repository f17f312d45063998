#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/ops/exponential.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/labels.h"
#include "ui/render/draw/room.h"

namespace attention::figures {
namespace {

// What a row's arrow says is subtracted before exponentiating; empty for nothing.
QString shiftOf(const Sheet &sheet, int row) {
    const int head = sheet.frame.head();
    if (sheet.frame.isHidden({Stage::Scaled, head, row})) {
        for (int key = 0; key < sheet.scene.keyCount(); ++key)
            if (!sheet.frame.isHidden({Stage::Scaled, head, row, key}))
                return "−?";
        return {};
    }
    const double shift = ops::Exponential::shift(
        sheet.scene, sheet.frame.snapshot().row(sheet.node(Stage::Scaled), row), row);
    return shift == 0 ? QString()
                      : (shift < 0 ? "+" : "") + formatShown(-shift, std::abs(shift) < 100 ? 2 : 1);
}

QStringList shiftsOnShow(const Sheet &sheet) {
    const Span rows = sheet.span(Axis::Queries, sheet.frame.head());
    QStringList shifts;
    for (int row = rows.first; row < rows.end(); ++row)
        shifts << shiftOf(sheet, row);
    return shifts;
}

void drawShifts(Sheet &sheet, const QStringList &shifts, const QRectF &scaled,
                const QRectF &exponentials) {
    const double pitch = scaled.height() / double(shifts.size());
    if (pitch < 28 || sheet.inColumns()) {
        drawStep(sheet, scaled, exponentials, scaled.center().y(), {});
        return;
    }
    double y = scaled.top() - pitch / 2;
    for (const QString &shift : shifts)
        drawStep(sheet, scaled, exponentials, y += pitch, shift);
}

void softmax(Sheet &sheet, const QRectF &area) {
    const bool roomForWorking = sheet.scene.queryCount() * sheet.scene.keyCount() <= 128 * 128;
    const QStringList shifts = roomForWorking ? shiftsOnShow(sheet) : QStringList();
    const qsizetype plainRows = shifts.count(QString());
    QList<Heatmap> heatmaps;
    for (Stage stage : {Stage::Scaled, Stage::Exp, Stage::ExpSum, Stage::Weights}) {
        if (!roomForWorking && (stage == Stage::Exp || stage == Stage::ExpSum))
            continue;
        Heatmap heatmap = featured(sheet, stage);
        heatmap.rowLabels = heatmap.afterMask = stage == Stage::Scaled;
        heatmap.readings = stage == Stage::Weights;
        heatmap.rowSums = stage == Stage::Weights && area.width() > 880;
        heatmap.colourBar = stage != Stage::ExpSum;
        heatmap.heading = stage == Stage::ExpSum ? Heatmap::Symbol : Heatmap::FormulaAbove;
        if (stage == Stage::Exp && plainRows < shifts.size())
            heatmap.shifted = plainRows > 0 && sheet.scene.queryCount() <= 8 ? Heatmap::SomeRows
                                                                             : Heatmap::EveryRow;
        heatmaps << heatmap;
    }
    const auto cells = drawHeatmapRow(sheet, heatmaps, area,
                                      {{130, 96}, area.width() > 860 ? 54.0 : 34.0, false, 22});
    sheet.layer("steps");
    if (!roomForWorking) {
        drawStep(sheet, cells[0], cells[1], cells[0].center().y(), {});
        return;
    }
    drawShifts(sheet, shifts, cells[0], cells[1]);
    // In columns the sums are one row, so the weights name their keys again.
    const double labelsOfWeights =
        sheet.inColumns() ? rowLabelWidth(sheet, {Stage::Weights, sheet.frame.head()}, 170) : 0;
    const double level = cells[2].center().y();
    drawStep(sheet, cells[1], cells[2], level, tr("add"));
    drawStep(sheet, cells[2], cells[3].adjusted(-labelsOfWeights, 0, 0, 0), level, "÷ Σ");
}

void whatIf(Sheet &sheet, const QRectF &area) {
    whatIfChart(sheet, roomBelow(sheet, area, stackedChartRoom));
}

} // namespace

QList<FigureInfo> softmaxPage() {
    using enum Stage;
    return {
        {.name = "page:softmax",
         .title = tr("Softmax"),
         .tab = tr("Steps"),
         .key = "5",
         .brief = tr("Softmax"),
         .applies = needs(Scores),
         .isHomeOf = stages({Exp, ExpSum, Weights}),
         .formulas = {Weights},
         .prose = tr("Softmax turns each query’s scores into shares. Raise $e$ to each score, add "
                     "them up, and divide by that sum."),
         .draw = softmax},
        {.name = "page:softmax/bars",
         .title = tr("From scores to weights"),
         .tab = tr("Bars"),
         .formulas = {Weights},
         .prose = tr("Weights follow the exponential of the scores, so a modest lead in score "
                     "becomes a large lead in weight."),
         .draw = beside(Weights, rowChart)},
        {.name = "page:softmax/what-if",
         .title = tr("What if?"),
         .tab = tr("What if"),
         .formulas = {Weights},
         .prose = tr("Each curve is one weight as a single input runs over its range."),
         .hint = tr("Move another slider to sweep that one."),
         .draw = beside(Weights, whatIf)}};
}

} // namespace attention::figures
