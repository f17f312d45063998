#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/trace.h"

namespace attention::figures {
namespace {

// On a page whose heading has the stage's formula, its heatmap does not repeat it.
Heatmap subject(const Sheet &sheet, Stage stage) {
    Heatmap heatmap = featured(sheet, stage);
    if (sheet.options.title)
        heatmap.heading = Heatmap::SymbolBeside;
    heatmap.rowSums = stage == Stage::Weights;
    heatmap.readings = true;
    return heatmap;
}

void sums(Sheet &sheet, Stage stage, const QRectF &area) {
    const int head = sheet.frame.head();
    QRectF rest = area;
    // The sums matter more here than the heatmap, which shrinks before they are shortened.
    const int terms = sheet.node(stage).operand(0).shape(sheet.scene).columns;
    const bool tight = area.width() < (terms == 3 || terms == 4 ? 1150 : 880);
    drawHeatmapRow(
        sheet, {subject(sheet, stage)},
        takeSide(sheet, rest, Qt::LeftEdge, (tight ? 0.26 : 0.31) * area.width(), tight ? 16 : 36));
    const int columns = shapeOf(sheet.scene, stage, head).columns;
    const int total = sheet.scene.queryCount() * columns;
    // In a narrow room, each sum has its name above it.
    const bool stacked = sheet.isNarrow();
    rest = roomBelow(sheet, rest, 48.0 * std::min(total, 12));
    const int room = stacked ? 12 : std::max(2, int(rest.height() / sheet.legible(19) / 1.6));
    // When not all fit, the list starts at the row being looked at.
    const int count = total <= room ? total : room - 1;
    const auto &selection = sheet.frame.view().selection;
    const int wanted = selection &&
                               stageInfo(selection->stage).columns == stageInfo(stage).columns &&
                               selection->column >= count
                           ? sheet.frame.focusedQuery() * columns + selection->column
                           : sheet.frame.focusedQuery() * columns;
    const int first = std::min(wanted, total - count);
    const double pitch = std::min(60.0, rest.height() / std::min(total, room));
    takeTop(rest, (rest.height() - pitch * std::min(total, room)) / 2);
    // Names end at one place, so that the equals signs line up.
    const auto cellAt = [&](int index) {
        return Cell(stage, head, index / columns, index % columns);
    };
    std::vector<MathBox> names;
    QStringList labels;
    double nameWidth = 0, labelWidth = 0;
    for (int index = first; index < first + count; ++index) {
        names.emplace_back(
            math::row({sheet.oriented(nameOf(sheet.scene, cellAt(index))), math::op("=")}));
        nameWidth = std::max(nameWidth, names.back().width);
        labels << isolated(elided(sheet.frame.label(Axis::Queries, index / columns), Face::Regular,
                                  1, 9)) +
                      " · " +
                      isolated(sheet.frame.label(stageInfo(stage).columns, index % columns));
        labelWidth = std::max(
            labelWidth, textWidth(labels.last().left(80), Face::Regular, sheet.legible(13)) + 13);
    }
    const double size = std::min(23.0, (tight ? 0.31 : 0.36) * rest.width() / nameWidth);
    // Where subscripts would be too small to read, the labels stand alone.
    const bool plain = stacked || 0.7 * size < sheet.options.smallestText;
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
            stacked ? takeTop(numbers, 20)
                    : takeLeft(numbers,
                               plain ? std::min(labelWidth, 0.4 * rest.width()) : nameWidth * size);
        const MathBox &name = names[index - first];
        if (plain)
            sheet.text(labels[index - first], label.adjusted(0, 0, -12, 0),
                       {sheet.legible(13), sheet.theme.colour(stageInfo(stage).role), Face::Regular,
                        stacked ? Qt::AlignLeft : Qt::AlignRight});
        else
            drawMath(sheet, name, label.adjusted((nameWidth - name.width) * size, 0, 0, 0), size);
        drawArithmetic(sheet, cell, numbers, tight ? 20 : 23, Explanation::Numbers);
        if (const auto &follow = sheet.frame.view().follow; follow && *follow != cell.row)
            sheet.box(line, withAlpha(sheet.theme.background, 0.72));
    }
    sheet.layer("more");
    if (count < total)
        sheet.text((sheet.options.interactive ? tr("…and %1 more. Select a cell to see its sum.")
                                              : tr("…and %1 more."))
                       .arg(total - count),
                   takeTop(rest, pitch), {sheet.legible(15), sheet.theme.muted});
}

} // namespace

std::function<bool(const Node &)> stages(const QList<Stage> &list) {
    return [list](const Node &node) { return list.contains(node.id.stage); };
}

FigureInfo::Condition needs(Stage stage) {
    return [stage](const Scene &scene, int head) { return hasStage(scene, stage, head); };
}

FigureInfo::Body sumsOf(Stage stage) {
    return [stage](Sheet &sheet, const QRectF &area) { sums(sheet, stage, area); };
}

FigureInfo::Body beside(Stage stage, const FigureInfo::Body &chart) {
    return [=](Sheet &sheet, const QRectF &area) {
        QRectF rest = area;
        drawHeatmapRow(sheet, {subject(sheet, stage)},
                       takeSide(sheet, rest, Qt::LeftEdge, 0.37 * area.width(), 24));
        chart(sheet, rest);
    };
}

Heatmap featured(const Sheet &sheet, Stage stage) {
    return {.stage = stage,
            .head = sheet.frame.head(),
            .heading = Heatmap::FormulaAbove,
            .colourBar = true};
}

void drawStep(Sheet &sheet, const QRectF &from, const QRectF &to, double y, const QString &text) {
    if (to.left() < from.right() || to.top() > from.bottom()) // The row has wrapped.
        return;
    const double gap = to.left() - from.right();
    const double middle = from.right() + gap / 2;
    const double size = sheet.legible(
        std::min(gap > 90 ? 20.0 : 15.0, (gap - 6) / textWidth(text + ' ', Face::Regular, 1)));
    const bool fits = !text.isEmpty() && textWidth(text, Face::Regular, size) <= gap;
    const double drop = fits ? 9 : 0;
    sheet.arrow({middle - 12, y + drop}, {middle + 12, y + drop}, sheet.theme.muted);
    if (fits)
        sheet.text(text, {from.right(), y - 18, gap, 20},
                   {size, sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
}

void drawSentence(Sheet &sheet, const QString &key, const QString &sentence, QRectF &area) {
    sheet.layer(key);
    const double lines = std::ceil(56 * sheet.legible(15) / area.width()); // Whatever it says now.
    sheet.paragraph(
        sentence,
        takeFoot(sheet, area, 8 + lines * sheet.legible(15) * lineSpacing).adjusted(0, 6, 0, 0),
        {sheet.legible(15), sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
}

void drawOverflow(Sheet &sheet, const QList<Stage> &stages, QRectF &area) {
    for (const Stage stage : stages)
        if (const QString cause = sheet.frame.snapshot().overflowOf({stage, sheet.frame.head()});
            !cause.isEmpty()) {
            drawSentence(sheet, "overflow", cause, area);
            return;
        }
}

Stage queriesMet(const Sheet &sheet) {
    return sheet.operandOf(Stage::Scores, 0);
}

Stage keysMet(const Sheet &sheet) {
    return sheet.operandOf(Stage::Scores, 1);
}

void compare(Sheet &sheet, std::initializer_list<Stage> stages) {
    for (Stage stage : stages)
        sheet.oneScale << Cell(stage, sheet.frame.head());
}

} // namespace attention::figures
