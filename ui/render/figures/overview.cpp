#include "ui/render/figures/figures.h"

#include "core/error.h"
#include "core/sentences.h"
#include "ui/render/draw/heatmap_row.h"

namespace attention::figures {
namespace {

Heatmap large(const Sheet &sheet, Stage stage) {
    return {.stage = stage,
            .head = sheet.frame.head(),
            .heading = Heatmap::FormulaAbove,
            .axisNames = true,
            .colourBar = true,
            .rowSums = stage == Stage::Weights};
}

Heatmap compact(const Sheet &sheet, Stage stage, const QString &tag = {}) {
    return {
        .stage = stage, .head = sheet.frame.head(), .heading = Heatmap::FormulaBeside, .tag = tag};
}

bool isSideBySide(const Sheet &sheet, Stage stage) {
    return sheet.frame.view().comparison == Comparison::SideBySide &&
           sheet.frame.baseline(stage, sheet.frame.head());
}

Heatmap compared(Heatmap heatmap, bool pinned) {
    heatmap.pinned = pinned;
    heatmap.marksChange = false;
    heatmap.tag = pinned ? tr("Before") : tr("After");
    return heatmap;
}

void drawRule(Sheet &sheet, QRectF &area) {
    sheet.layer("rule");
    sheet.box(takeTop(area, 13).adjusted(0, 7, 0, -5), sheet.theme.rule);
}

// Scores, weights and output have the same rows, so short of room they share the labels.
bool isCrowded(const Sheet &sheet, const QRectF &area) {
    return sheet.scene.keyCount() * 4.6 * sheet.options.smallestText + 110 > area.width() / 3;
}

constexpr Stage mainStages[]{Stage::Scores, Stage::Weights, Stage::Output};

} // namespace

void overviewLarge(Sheet &sheet, const QRectF &area) {
    const bool sideBySide =
        isSideBySide(sheet, Stage::Scores) && isSideBySide(sheet, Stage::Output);
    const bool crowded = isCrowded(sheet, area);
    QList<Heatmap> before, now;
    for (Stage stage : mainStages) {
        Heatmap heatmap = large(sheet, stage);
        heatmap.rowLabels = !crowded || stage == Stage::Scores;
        if (sideBySide) {
            heatmap.heading = Heatmap::Symbol;
            heatmap.axisNames = false;
            now << compared(heatmap, false);
            heatmap.colourBar = false;
            before << compared(heatmap, true);
        } else {
            now << heatmap;
        }
    }
    const RowLayout layout{.gap = crowded ? 22.0 : 16.0, .equalSlots = !crowded};
    QRectF rest = area;
    if (sideBySide) {
        drawHeatmapRow(sheet, before, takeTop(rest, (area.height() - 49) / 2), layout);
        drawRule(sheet, rest);
    }
    drawHeatmapRow(sheet, now, rest, layout);
}

void overview(Sheet &sheet, const QRectF &area) {
    // Q, K and V give way when they would leave the main heatmaps too little room to be read.
    const int rows = std::max(sheet.scene.queryCount(), sheet.scene.keyCount());
    const double rowHeight = (area.height() - 195 - 10 * sheet.options.smallestText) / (2 * rows);
    const Head &head = sheet.scene.heads[sheet.frame.head()];
    const bool narrow = std::max(head.key.width(), head.value.width()) <= 8;
    const bool readable = rowHeight >= 1.5 * sheet.options.smallestText && (narrow || rows <= 4);
    const bool patternsOnly = rows > 64 && area.height() > 500;
    QRectF rest = area;
    if (const QString why = maskedRowSentence(sheet.scene); !why.isEmpty() && sheet.options.prose)
        sheet.text(why, takeBottom(rest, 22),
                   {sheet.legible(15), sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
    if ((readable || patternsOnly) && !isSideBySide(sheet, Stage::Scores)) {
        const double height =
            readable
                ? 28 + 4.25 * sheet.legible(11.5) +
                      rows * std::clamp(rowHeight * 0.7, 1.5 * sheet.options.smallestText, 38.0)
                : 0.27 * area.height();
        drawHeatmapRow(
            sheet, {compact(sheet, Stage::Q), compact(sheet, Stage::K), compact(sheet, Stage::V)},
            takeTop(rest, height), {{104, 38}, 16, true, 22});
        drawRule(sheet, rest);
    }
    overviewLarge(sheet, rest);
}

void fullPicture(Sheet &sheet, const QRectF &area) {
    const int head = sheet.frame.head();
    QList<Heatmap> reading, mixing;
    for (Stage stage : {Stage::Q, Stage::K, Stage::V})
        reading << compact(sheet, stage, QString::number(reading.size() + 1));
    for (Stage stage : mainStages)
        mixing << compact(sheet, stage, QString::number(mixing.size() + 4));
    mixing[1].rowLabels = mixing[2].rowLabels = !isCrowded(sheet, area);
    const bool withProfiles =
        hasStage(sheet.scene, Stage::WQ, head) && !sheet.scene.context && area.width() > 1100;
    if (withProfiles)
        reading.prepend(compact(sheet, recipeOf(sheet.scene, Stage::Q, head).left));
    const bool shareLabels =
        !sheet.scene.context &&
        sheet.frame.span(Axis::Queries, head) == sheet.frame.span(Axis::Keys, head) &&
        (withProfiles || isCrowded(sheet, area));
    for (int index = 1; shareLabels && index < reading.size(); ++index)
        reading[index].rowLabels = false;
    QRectF rest = area;
    const auto top = drawHeatmapRow(sheet, reading, takeTop(rest, 0.45 * area.height()),
                                    {{104, 50}, withProfiles ? 44.0 : 24.0, !shareLabels, 22});
    drawRule(sheet, rest);
    const auto bottom =
        drawHeatmapRow(sheet, mixing, rest, {{104, 56}, 44, mixing[1].rowLabels, 22});
    sheet.layer("arrows");
    for (const QRectF &from : withProfiles ? QList{top[0], bottom[0], bottom[1]} : bottom.first(2))
        sheet.arrow({from.right() + 10, from.center().y()}, {from.right() + 34, from.center().y()},
                    sheet.theme.muted);
}

void heatmapAlone(Sheet &sheet, Stage stage, const QRectF &area) {
    Heatmap heatmap = large(sheet, stage);
    if (!sheet.options.title)
        heatmap.heading = sheet.options.formula ? Heatmap::Formula : Heatmap::NoHeading;
    const RowLayout layout{{150, 110}};
    if (isSideBySide(sheet, stage))
        drawHeatmapRow(sheet, {compared(heatmap, true), compared(heatmap, false)}, area, layout);
    else
        drawHeatmapRow(sheet, {heatmap}, area, layout);
}

} // namespace attention::figures
