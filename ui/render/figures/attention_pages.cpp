#include "ui/render/figures/figures.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/ops/exponential.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/product.h"
#include "ui/render/draw/trace.h"

// From the scores to the combined output.
namespace attention::figures {
namespace {

// An arrow across the gap between two heatmaps, with what happens on the way above it.
void drawStep(Sheet &sheet, const QRectF &from, const QRectF &to, double y, const QString &text) {
    const double middle = (from.right() + to.left()) / 2;
    const double size = sheet.legible(
        std::min(to.left() - from.right() > 90 ? 20.0 : 15.0,
                 (to.left() - from.right() - 6) / textWidth(text + ' ', Face::Regular, 1)));
    const double drop = text.isEmpty() ? 0 : 9;
    sheet.arrow({middle - 12, y + drop}, {middle + 12, y + drop}, sheet.theme.muted);
    sheet.text(text, {from.right(), y - 18, to.left() - from.right(), 20},
               {size, sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
}

// What is subtracted from each row on show before exponentiating; nothing for a hidden row.
std::vector<double> shiftsOnShow(const Sheet &sheet) {
    const int head = sheet.frame.head();
    const Span rows = sheet.frame.span(Axis::Queries, head);
    std::vector<double> shifts;
    for (int row = rows.first; row < rows.end(); ++row)
        shifts.push_back(sheet.frame.isHidden({Stage::Scaled, head, row})
                             ? 0
                             : ops::Exponential::shift(
                                   sheet.scene,
                                   sheet.frame.snapshot().row(sheet.node(Stage::Scaled), row),
                                   row));
    return shifts;
}

void drawShifts(Sheet &sheet, const std::vector<double> &shifts, const QRectF &scaled,
                const QRectF &exponentials) {
    const double pitch = scaled.height() / double(shifts.size());
    if (pitch < 28) {
        drawStep(sheet, scaled, exponentials, scaled.center().y(), {});
        return;
    }
    double y = scaled.top() - pitch / 2;
    for (double shift : shifts)
        drawStep(sheet, scaled, exponentials, y += pitch,
                 shift == 0
                     ? QString()
                     : (shift < 0 ? "+" : "") + formatShown(-shift, std::abs(shift) < 100 ? 2 : 1));
}

Heatmap featured(const Sheet &sheet, Stage stage) {
    return {.stage = stage,
            .head = sheet.frame.head(),
            .heading = Heatmap::FormulaAbove,
            .colourBar = true};
}

// On a page whose heading has the stage's formula, its heatmap does not repeat it.
Heatmap subject(const Sheet &sheet, Stage stage) {
    Heatmap heatmap = featured(sheet, stage);
    if (sheet.options.title)
        heatmap.heading = Heatmap::SymbolBeside;
    heatmap.rowSums = stage == Stage::Weights;
    return heatmap;
}

} // namespace

void compare(Sheet &sheet, std::initializer_list<Stage> stages) {
    for (Stage stage : stages)
        sheet.oneScale << Cell(stage, sheet.frame.head());
}

void scores(Sheet &sheet, const QRectF &area) {
    QRectF rest = area;
    queriesKeysChart(
        sheet, takeRight(rest, std::max(0.39 * area.width(), 22 * sheet.options.smallestText)));
    takeRight(rest, 20);
    drawProducts(sheet, {Stage::Scores}, rest);
}

void scaling(Sheet &sheet, const QRectF &area) {
    compare(sheet, {Stage::Scores, Stage::Scaled});
    Heatmap before = featured(sheet, Stage::Scores), after = featured(sheet, Stage::Scaled);
    before.axisNames = true;
    after.rowLabels = false;
    const auto cells = drawHeatmapRow(sheet, {before, after}, area, {.gap = 100});
    sheet.layer("steps");
    const double divisor = sheet.frame.snapshot().values(Stage::Scaled, sheet.frame.head()).divisor;
    drawStep(sheet, cells[0], cells[1], cells[0].center().y(),
             "÷ " + formatTrimmed(divisor,
                                  std::max(sheet.frame.view().decimals, divisor < 0.1 ? 6 : 0)));
}

void softmax(Sheet &sheet, const QRectF &area) {
    const bool roomForWorking = sheet.scene.queryCount() * sheet.scene.keyCount() <= 128 * 128;
    const std::vector<double> shifts = roomForWorking ? shiftsOnShow(sheet) : std::vector<double>();
    const auto plainRows = std::size_t(std::count(shifts.begin(), shifts.end(), 0.0));
    QList<Heatmap> heatmaps;
    for (Stage stage : {Stage::Scaled, Stage::Exp, Stage::ExpSum, Stage::Weights}) {
        if (!roomForWorking && (stage == Stage::Exp || stage == Stage::ExpSum))
            continue;
        Heatmap heatmap = featured(sheet, stage);
        heatmap.rowLabels = heatmap.afterMask = stage == Stage::Scaled;
        heatmap.rowSums = stage == Stage::Weights && area.width() > 880;
        heatmap.colourBar = stage != Stage::ExpSum;
        heatmap.heading = stage == Stage::ExpSum ? Heatmap::Symbol : Heatmap::FormulaAbove;
        if (stage == Stage::Exp && plainRows < shifts.size())
            heatmap.shifted = plainRows > 0 && sheet.scene.queryCount() <= 8 ? Heatmap::SomeRows
                                                                             : Heatmap::EveryRow;
        heatmaps << heatmap;
    }
    const auto cells = drawHeatmapRow(sheet, heatmaps, area,
                                      {{110, 84}, area.width() > 880 ? 54.0 : 34.0, false, 22});
    sheet.layer("steps");
    if (!roomForWorking) {
        drawStep(sheet, cells[0], cells[1], cells[0].center().y(), {});
        return;
    }
    drawShifts(sheet, shifts, cells[0], cells[1]);
    drawStep(sheet, cells[1], cells[2], cells[0].center().y(), tr("add"));
    drawStep(sheet, cells[2], cells[3], cells[0].center().y(), "÷ Σ");
}

void output(Sheet &sheet, const QRectF &area) {
    compare(sheet, {Stage::Output, Stage::V});
    drawProducts(sheet, {Stage::Output}, area);
}

void heatmapWithChart(Sheet &sheet, Stage stage, void (*chart)(Sheet &, const QRectF &),
                      const QRectF &area) {
    QRectF rest = area;
    drawHeatmapRow(sheet, {subject(sheet, stage)}, takeLeft(rest, 0.37 * area.width()));
    takeLeft(rest, 24);
    chart(sheet, rest);
}

void sums(Sheet &sheet, Stage stage, const QRectF &area) {
    const int head = sheet.frame.head();
    QRectF rest = area;
    // The sums matter more here than the heatmap, which shrinks before they are shortened.
    const int terms = sheet.node(stage).operand(0).shape(sheet.scene).columns;
    const bool tight = area.width() < (terms == 3 || terms == 4 ? 1150 : 880);
    drawHeatmapRow(sheet, {subject(sheet, stage)},
                   takeLeft(rest, (tight ? 0.25 : 0.3) * area.width()));
    takeLeft(rest, tight ? 16 : 36);
    const int columns = shapeOf(sheet.scene, stage, head).columns;
    const int total = sheet.scene.queryCount() * columns,
              room = std::max(2, int(rest.height() / sheet.legible(19) / 1.6));
    // When not all fit, the list starts at the row being looked at.
    const int count = total <= room ? total : room - 1;
    const auto &selection = sheet.frame.view().selection;
    const int wanted = selection &&
                               stageInfo(selection->stage).columns == stageInfo(stage).columns &&
                               selection->column >= count
                           ? sheet.frame.focusedQuery() * columns + selection->column
                           : sheet.frame.focusedQuery() * columns;
    const int first = std::min(wanted, total - count);
    const double pitch = std::min(52.0, rest.height() / std::min(total, room));
    takeTop(rest, (rest.height() - pitch * std::min(total, room)) / 2);
    // Names end at one place, so that the equals signs line up.
    const auto cellAt = [&](int index) {
        return Cell(stage, head, index / columns, index % columns);
    };
    std::vector<MathBox> names;
    QStringList labels;
    double nameWidth = 0, labelWidth = 0;
    for (int index = first; index < first + count; ++index) {
        names.emplace_back(math::row({nameOf(sheet.scene, cellAt(index)), math::op("=")}));
        nameWidth = std::max(nameWidth, names.back().width);
        labels << isolated(elided(sheet.frame.label(Axis::Queries, index / columns), Face::Regular,
                                  1, 5)) +
                      " · " +
                      isolated(sheet.frame.label(stageInfo(stage).columns, index % columns));
        labelWidth = std::max(
            labelWidth, textWidth(labels.last().left(80), Face::Regular, sheet.legible(13)) + 13);
    }
    const double size = std::min(23.0, (tight ? 0.31 : 0.36) * rest.width() / nameWidth);
    // Where subscripts would be too small to read, the labels stand alone.
    const bool plain = 0.7 * size < sheet.options.smallestText;
    for (int index = first; index < first + count; ++index) {
        const Cell cell = cellAt(index);
        const QRectF line = takeTop(rest, pitch);
        sheet.layer("sum" + QString::number(index));
        if (cell == sheet.tracedCell())
            sheet.box(line.adjusted(-8, 1, 0, -1), mix(sheet.theme.panel, sheet.theme.rule, 0.4),
                      6);
        sheet.hotspot({line, {}, Hotspot::Select, cell});
        QRectF numbers = line.adjusted(0, 0, -8, 0);
        const QRectF label =
            takeLeft(numbers, plain ? std::min(labelWidth, 0.31 * rest.width()) : nameWidth * size);
        const MathBox &name = names[index - first];
        if (plain)
            sheet.text(labels[index - first], label.adjusted(0, 0, -12, 0),
                       {sheet.legible(13), sheet.theme.colour(stageInfo(stage).role), Face::Regular,
                        Qt::AlignRight});
        else
            drawMath(sheet, name, label.adjusted((nameWidth - name.width) * size, 0, 0, 0), size);
        drawArithmetic(sheet, cell, numbers, tight ? 20 : 23, Explanation::Numbers);
        if (const auto &follow = sheet.frame.view().follow; follow && *follow != cell.row)
            sheet.box(line, withAlpha(sheet.theme.background, 0.72));
    }
    sheet.layer("more");
    if (count < total)
        sheet.text(tr("…and %1 more. Select a cell to see its sum.").arg(total - count),
                   takeTop(rest, pitch), {sheet.legible(15), sheet.theme.muted});
}

void beforeAfter(Sheet &sheet, const QRectF &area) {
    QRectF rest = area;
    compare(sheet, {Stage::Output, Stage::V});
    const bool tight = area.width() < 60 * sheet.options.smallestText;
    beforeAfterChart(
        sheet, takeRight(rest, std::max(0.35 * area.width(), 25 * sheet.options.smallestText)));
    takeRight(rest, tight ? 14 : 24);
    Heatmap after = featured(sheet, Stage::Output);
    after.rowLabels = sheet.scene.context.has_value();
    const auto cells = drawHeatmapRow(sheet, {featured(sheet, Stage::V), after}, rest,
                                      {.gap = tight ? 30.0 : 40.0});
    sheet.layer("steps");
    if (!after.rowLabels)
        drawStep(sheet, cells[0], cells[1], cells[0].center().y(), {});
}

void beforeAfterPlane(Sheet &sheet, const QRectF &area) {
    QRectF rest = area;
    compare(sheet, {Stage::Output, Stage::V});
    valuesChart(sheet, takeRight(rest, 0.58 * area.width()));
    takeRight(rest, 20);
    const double half = rest.height() / 2;
    for (Stage stage : {Stage::V, Stage::Output})
        drawHeatmapRow(
            sheet,
            {{.stage = stage, .head = sheet.frame.head(), .heading = Heatmap::FormulaBeside}},
            takeTop(rest, half).adjusted(0, 0, 0, -6), {{110, 56}, 0, false, 22});
}

void combined(Sheet &sheet, const QRectF &area) {
    if (hasStage(sheet.scene, Stage::WO, 0))
        drawProducts(sheet, {Stage::Combined}, area);
    else
        drawHeatmapRow(sheet, {featured(sheet, Stage::Combined)}, area);
}

} // namespace attention::figures
