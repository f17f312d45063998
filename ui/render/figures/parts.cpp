#include "ui/render/figures/parts.h"

#include "core/base/messages.h"
#include "core/base/ranking.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/room.h"

namespace attention::figures {

std::function<bool(const Node &)> stages(const QList<Stage> &list) {
    return [list](const Node &node) { return list.contains(node.id.stage); };
}

FigureInfo::Condition needs(Stage stage) {
    return [stage](const Scene &scene, int head) { return hasStage(scene, stage, head); };
}

FigureInfo::Body beside(Stage stage, const FigureInfo::Body &chart) {
    return [=](Sheet &sheet, const QRectF &area) {
        QRectF rest = area;
        drawHeatmapRow(sheet, {subjectOfPage(sheet, stage)},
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

Heatmap subjectOfPage(const Sheet &sheet, Stage stage) {
    Heatmap heatmap = featured(sheet, stage);
    if (sheet.options.title)
        heatmap.heading = Heatmap::SymbolBeside;
    heatmap.rowSums = stage == Stage::Weights;
    heatmap.readings = true;
    return heatmap;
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

QRgb keyColour(const Sheet &sheet, int key, int place) {
    return sheet.scene.keyCount() > int(sheet.theme.people.size()) ? sheet.theme.person(place)
                                                                   : sheet.person(Axis::Keys, key);
}

std::vector<int> leadingKeys(const Sheet &sheet, int count) {
    const int head = sheet.frame.head(), query = sheet.frame.focusedQuery();
    if (sheet.frame.isHidden({Stage::Weights, head, query}))
        return strongest(std::vector<double>(sheet.scene.keyCount()), count);
    return strongest(sheet.frame.snapshot().values(Stage::Weights, head).row(query), count);
}

QString cellLabel(const Sheet &sheet, const Cell &cell) {
    const StageInfo &info = stageInfo(cell.stage);
    return sheet.shortLabel(info.rows, cell.row, 9) + " · " +
           isolated(sheet.frame.label(info.columns, cell.column));
}

void compareWeights(Sheet &sheet, Span heads) {
    for (int head = heads.first; head < heads.end() && heads.count > 1; ++head)
        sheet.oneScale << Cell(Stage::Weights, head);
}

} // namespace attention::figures
