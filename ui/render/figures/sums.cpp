#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/trace.h"

// Every cell of a product, written out beside its heatmap.
namespace attention::figures {
namespace {

// When not all fit, they start at the row being looked at.
QList<Cell> cellsOnShow(const Sheet &sheet, Stage stage, int most) {
    const int head = sheet.frame.head();
    const auto [rows, columns] = shapeOf(sheet.scene, stage, head);
    const int total = rows * columns, count = total <= most ? total : most - 1;
    int first = sheet.frame.focusedQuery() * columns;
    if (const auto &selection = sheet.frame.view().selection;
        selection && stageInfo(selection->stage).columns == stageInfo(stage).columns &&
        selection->column >= count)
        first += selection->column;
    QList<Cell> cells;
    for (const int index : indicesOf({std::min(first, total - count), count}))
        cells << Cell(stage, head, index / columns, index % columns);
    return cells;
}

MathBox nameAndSign(const Sheet &sheet, const Cell &cell) {
    return MathBox(math::row({sheet.oriented(nameOf(sheet.scene, cell)), math::op("=")}));
}

// Takes a line for each cell from the top of `area`. In a narrow room, a sum's name is above it.
void drawSums(Sheet &sheet, const QList<Cell> &cells, QRectF &area, double pitch, bool tight) {
    const bool stacked = sheet.isNarrow();
    const double labelSize = sheet.legible(13);
    // Names end at one place, so that the equals signs line up.
    std::vector<MathBox> names;
    double nameEms = 0, labelWidth = 0;
    for (const Cell &cell : cells) {
        nameEms = std::max(nameEms, names.emplace_back(nameAndSign(sheet, cell)).width);
        labelWidth = std::max(
            labelWidth, textWidth(cellLabel(sheet, cell).left(80), Face::Regular, labelSize) + 13);
    }
    const double size = std::min(23.0, (tight ? 0.31 : 0.36) * area.width() / nameEms);
    // Where subscripts would be too small to read, the labels stand alone.
    const bool plain = stacked || 0.7 * size < sheet.options.smallestText;
    const double gutter = plain ? std::min(labelWidth, 0.4 * area.width()) : nameEms * size;
    const int columns = shapeOf(sheet.scene, cells.first().stage, cells.first().head).columns;
    for (int place = 0; place < cells.size(); ++place) {
        const Cell &cell = cells[place];
        const QRectF line = takeTop(area, pitch);
        sheet.layer("sum" + QString::number(cell.row * columns + cell.column));
        if (cell == sheet.tracedCell())
            sheet.box(line.adjusted(-8, 1, 0, -1), mix(sheet.theme.panel, sheet.theme.rule, 0.4),
                      6);
        sheet.hotspot({line, {}, Hotspot::Select, cell});
        QRectF numbers = line.adjusted(0, 0, -8, 0);
        const QRectF label = stacked ? takeTop(numbers, 20) : takeLeft(numbers, gutter);
        if (plain)
            sheet.text(cellLabel(sheet, cell), label.adjusted(0, 0, -12, 0),
                       {labelSize, sheet.theme.colour(stageInfo(cell.stage).role), Face::Regular,
                        stacked ? Qt::AlignLeft : Qt::AlignRight});
        else
            drawMath(sheet, names[place],
                     label.adjusted((nameEms - names[place].width) * size, 0, 0, 0), size);
        drawArithmetic(sheet, cell, numbers, tight ? 20 : 23, Explanation::Numbers);
        if (const auto &follow = sheet.frame.view().follow; follow && *follow != cell.row)
            sheet.box(line, withAlpha(sheet.theme.background, 0.72));
    }
}

void sums(Sheet &sheet, Stage stage, const QRectF &area) {
    QRectF rest = area;
    // The sums matter more here than the heatmap, which shrinks before they are shortened.
    const int terms = sheet.node(stage).operand(0).shape(sheet.scene).columns;
    const bool tight = area.width() < (terms == 3 || terms == 4 ? 1150 : 880);
    drawHeatmapRow(
        sheet, {subjectOfPage(sheet, stage)},
        takeSide(sheet, rest, Qt::LeftEdge, (tight ? 0.26 : 0.31) * area.width(), tight ? 16 : 36));

    const int total =
        sheet.scene.queryCount() * shapeOf(sheet.scene, stage, sheet.frame.head()).columns;
    rest = roomBelow(sheet, rest, 48.0 * std::min(total, 12));
    const int lines = std::min(
        total, sheet.isNarrow() ? 12 : std::max(2, int(rest.height() / sheet.legible(19) / 1.6)));
    const double pitch = std::min(60.0, rest.height() / lines);
    takeTop(rest, (rest.height() - pitch * lines) / 2);
    const QList<Cell> cells = cellsOnShow(sheet, stage, lines);
    drawSums(sheet, cells, rest, pitch, tight);
    sheet.layer("more");
    if (cells.size() < total)
        sheet.text((sheet.options.interactive ? tr("…and %1 more. Select a cell to see its sum.")
                                              : tr("…and %1 more."))
                       .arg(total - cells.size()),
                   takeTop(rest, pitch), {sheet.legible(15), sheet.theme.muted});
}

} // namespace

FigureInfo::Body sumsOf(Stage stage) {
    return [stage](Sheet &sheet, const QRectF &area) { sums(sheet, stage, area); };
}

} // namespace attention::figures
