#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/ops/symbols.h"
#include "core/scene/wording.h"
#include "core/teach/sentences.h"
#include "ui/render/draw/cell_numbers.h"
#include "ui/render/draw/labels.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/round_table.h"
#include "ui/render/draw/tokens.h"

namespace attention::figures {
namespace {

constexpr double formulaSize = 23, headingRoom = 32;

// `rows` says that some are left out, which matters more than the subtitle.
void drawHeading(Sheet &sheet, Stage stage, QRectF strip, const QString &rows) {
    const MathBox formula(sheet.options.formula ? oneLineFormula(sheet, stage) : symbolOf(stage));
    takeLeft(strip, drawMath(sheet, formula, strip, formulaSize).width() + 12);
    const QString note =
        rows.isEmpty() && sheet.options.title ? wording(sheet.scene, stageInfo(stage).name) : rows;
    drawFitting(sheet, {note}, strip,
                {sheet.legible(14), sheet.theme.muted, Face::Regular, Qt::AlignRight});
}

int legibleRows(const Sheet &sheet, double height) {
    return std::clamp(int(height / (1.25 * sheet.legible(12))), 1, 12);
}

// As many rows as can be read in this height. They turn like pages, so a click moves nothing.
Span rowsNearListener(const Sheet &sheet, double height) {
    const Span all = sheet.span(Axis::Queries, sheet.frame.head());
    const int offset = std::clamp(listenerOf(sheet) - all.first, 0, all.count - 1);
    const Span rows = around(offset, legibleRows(sheet, height), all.count);
    return {all.first + rows.first, rows.count};
}

// One above another, with cells of one height, and the listener's row marked in each.
void drawHeatmaps(Sheet &sheet, const QRectF &area, QList<Stage> stages) {
    const int head = sheet.frame.head();
    std::vector<Heatmap> heatmaps;
    double gutter = 0;
    for (Stage stage : std::as_const(stages)) {
        if (!hasStage(sheet.scene, stage, head))
            continue;
        heatmaps.push_back({.stage = stage, .head = head});
        gutter = std::max(gutter, rowLabelWidth(sheet, heatmaps.back(), 0.36 * area.width()));
    }
    std::vector<ColumnLabels> labels;
    double room = area.height() - 2 * 6;
    for (const Heatmap &heatmap : heatmaps) {
        labels.emplace_back(sheet, heatmap, area.width() - gutter, 0.07 * area.height());
        room -= headingRoom + labels.back().height();
    }
    // Before rows are left out, the weights go by the scores' labels, which are just above. Upright
    // labels give way altogether before the cells become a sliver.
    const int queries = sheet.span(Axis::Queries, head).count;
    const auto share = [&] { return room / double(heatmaps.size()); };
    std::vector<bool> labelled(heatmaps.size(), true);
    const auto dropLabels = [&](std::size_t index) {
        room += labelled[index] ? labels[index].height() : 0;
        labelled[index] = false;
    };
    if (heatmaps[0].stage == Stage::Scores && legibleRows(sheet, share()) < std::min(queries, 12))
        dropLabels(1);
    // Two heatmaps with all three friends say more than three without one of them.
    if (heatmaps.size() == 3 && queries <= 3 && legibleRows(sheet, share()) < queries) {
        const std::optional<Cell> traced = sheet.tracedCell();
        stages.removeOne(traced && traced->stage == Stage::Scores ? Stage::Output : Stage::Scores);
        return drawHeatmaps(sheet, area, stages);
    }
    const bool isSliver = share() <= 45;
    for (std::size_t index = 0; isSliver && index < heatmaps.size(); ++index)
        dropLabels(index);
    QString shownRows;
    if (!sheet.inColumns()) {
        sheet.queriesShown = rowsNearListener(sheet, share());
        if (const int count = sheet.queriesShown->count; count < queries)
            shownRows = tr("%1 of %2 rows").arg(count).arg(queries);
    }
    const auto rowsOf = [&](const Heatmap &heatmap) {
        return std::min(sheet.span(heatmap.downAxis(sheet), head).count, 12);
    };
    double rows = 0;
    for (const Heatmap &heatmap : heatmaps)
        rows += rowsOf(heatmap);
    const double pitch = std::clamp(room / (rows + 0.5), 0.0, 52.0), spare = room - pitch * rows;
    const double gap = std::min(spare / 2, 24.0);
    std::vector<std::pair<Heatmap *, QSizeF>> sizes;
    sizes.reserve(heatmaps.size());
    for (Heatmap &heatmap : heatmaps)
        sizes.emplace_back(&heatmap, QSizeF(area.width() - gutter, pitch * rowsOf(heatmap)));
    shareNumberSize(sheet, sizes);
    QRectF rest = area.adjusted(0, spare / 2 - gap, 0, 0);
    for (std::size_t index = 0; index < heatmaps.size(); ++index) {
        const Heatmap &heatmap = heatmaps[index];
        const double top = rest.top();
        sheet.layer(heatmap.key() + "/heading");
        drawHeading(sheet, heatmap.stage, takeTop(rest, headingRoom),
                    index == 0 ? shownRows : QString());
        takeTop(rest, labelled[index] ? labels[index].height() : 0);
        QRectF cells = takeTop(rest, pitch * rowsOf(heatmap));
        sheet.hotspot({.rect = {area.left(), top, area.width(), rest.top() - top},
                       .figure = stageInfo(heatmap.stage).name});
        sheet.layer(heatmap.key() + "/labels", Layer::Table);
        drawRowLabels(sheet, heatmap, takeLeft(cells, gutter));
        if (labelled[index])
            labels[index].draw(sheet, cells);
        drawCells(sheet, heatmap, cells);
        takeTop(rest, gap + 6);
    }
    sheet.layer("table/row");
    for (const Grid &grid : sheet.picture.grids)
        if (const QRectF row = grid.rectOf({grid.stage, grid.head, listenerOf(sheet)});
            !sheet.tracedCell() && std::min(row.width(), row.height()) > 4)
            sheet.outline(row, sheet.theme.ink, 1.6);
    sheet.queriesShown.reset();
}

// On a phone, the whole table is in the first screenful if it can be.
QRectF tableRoom(Sheet &sheet, const QRectF &area) {
    const double inSight = area.height() - 46; // A low screen is given more room than it shows.
    return roomBelow(sheet, area, std::min(std::max(inSight, 290.0), 0.92 * area.width()));
}

void table(Sheet &sheet, const QRectF &area) {
    QRectF rest = area;
    const QRectF beside =
        takeSide(sheet, rest, Qt::RightEdge, std::clamp(0.38 * area.width(), 330.0, 500.0), 18);
    drawRoundTable(sheet, tableRoom(sheet, rest), true);
    drawHeatmaps(sheet, roomBelow(sheet, beside, 560),
                 {Stage::Scores, Stage::Weights, Stage::Output});
}

} // namespace

QList<FigureInfo> tablePage() {
    return {{.name = "table",
             .title = tr("Who listens to whom?"),
             .tab = tr("With numbers"),
             .key = "T",
             .brief = tr("Table"),
             .prose = tr("A ribbon is as wide as its weight, and each disc holds the blend."),
             .hint = tr("Move a slider, or click anyone."),
             .summary = listenerSentence,
             .draw = table},
            {.name = "table/alone",
             .title = tr("At the table"),
             .tab = tr("Alone"),
             .summary = listenerSentence,
             .draw = [](Sheet &sheet, const QRectF &area) {
                 drawRoundTable(sheet, tableRoom(sheet, area), false);
             }}};
}

} // namespace attention::figures
