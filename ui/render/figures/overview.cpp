#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/graph/formulas.h"
#include "core/teach/sentences.h"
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

constexpr double ruleRoom = 13;

void drawRule(Sheet &sheet, QRectF &area) {
    sheet.layer("rule");
    sheet.box(takeTop(area, ruleRoom).adjusted(0, 7, 0, -5), sheet.theme.rule);
}

// Scores, weights and output have the same rows, so short of room they share the labels.
bool isCrowded(const Sheet &sheet, const QRectF &area) {
    return sheet.scene.keyCount() * 4.6 * sheet.options.smallestText + 110 > area.width() / 3;
}

constexpr Stage mainStages[]{Stage::Scores, Stage::Weights, Stage::Output};

struct Tier {
    QList<Heatmap> heatmaps;
    RowLayout layout;
};

Tier mainTier(const Sheet &sheet, const QRectF &area) {
    const bool crowded = isCrowded(sheet, area);
    Tier tier{{}, {.gap = crowded ? 22.0 : 16.0, .equalSlots = !crowded}};
    for (Stage stage : mainStages) {
        tier.heatmaps << large(sheet, stage);
        tier.heatmaps.last().rowLabels = !crowded || stage == Stage::Scores;
    }
    return tier;
}

int rowsOf(const Sheet &sheet) {
    return std::max(sheet.scene.queryCount(), sheet.scene.keyCount());
}

// The height of a row of cells, if two tiers keep all that is drawn around them.
double roomyPitch(const Sheet &sheet, const QRectF &area) {
    return (area.height() - 195 - 10 * sheet.options.smallestText) / (2 * rowsOf(sheet));
}

// The upper tier is `height` high, or short of room has its share of what the two need.
std::array<QList<QRectF>, 2> drawTiers(Sheet &sheet, const Tier &upper, const Tier &lower,
                                       const QRectF &area, double height) {
    if (rowsOf(sheet) <= 12 && roomyPitch(sheet, area) < 1.5 * sheet.options.smallestText) {
        const QRectF half = area.adjusted(0, 0, 0, -area.height() / 2);
        const double first = leastHeightOf(sheet, upper.heatmaps, half, upper.layout),
                     second = leastHeightOf(sheet, lower.heatmaps, half, lower.layout);
        const double spare = area.height() - ruleRoom - first - second;
        height = first + spare * (spare > 0 ? 0.2 : 0.5);
    }
    QRectF rest = area;
    const auto top = drawHeatmapRow(sheet, upper.heatmaps, takeTop(rest, height), upper.layout);
    drawRule(sheet, rest);
    return {top, drawHeatmapRow(sheet, lower.heatmaps, rest, lower.layout)};
}

void overviewLarge(Sheet &sheet, const QRectF &area) {
    Tier now = mainTier(sheet, area), before{{}, now.layout};
    if (!isSideBySide(sheet, Stage::Scores) || !isSideBySide(sheet, Stage::Output)) {
        drawHeatmapRow(sheet, now.heatmaps, area, now.layout);
        return;
    }
    for (Heatmap &heatmap : now.heatmaps) {
        heatmap.heading = Heatmap::Symbol;
        heatmap.axisNames = false;
        before.heatmaps << compared(heatmap, true);
        before.heatmaps.last().colourBar = false;
        heatmap = compared(heatmap, false);
    }
    drawTiers(sheet, before, now, area, (area.height() - 49) / 2);
}

void overview(Sheet &sheet, const QRectF &area) {
    QRectF rest = area;
    if (const QString why = maskedRowSentence(sheet.scene); !why.isEmpty() && sheet.options.prose)
        sheet.text(why, takeBottom(rest, 22),
                   {sheet.legible(15), sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
    // Q, K and V give way in scenes where they would cost the main heatmaps their labels.
    const int rows = rowsOf(sheet);
    const int head = sheet.frame.head();
    const bool narrow = std::max(sheet.scene.keyWidth(head), sheet.scene.valueWidth(head)) <= 8;
    const bool readable = rows <= (narrow ? 10 : 4), patternsOnly = rows > 64;
    if (!(readable || patternsOnly) || isSideBySide(sheet, Stage::Scores)) {
        overviewLarge(sheet, rest);
        return;
    }
    compare(sheet, {Stage::Output, Stage::V});
    const double pitch =
        std::clamp(roomyPitch(sheet, area) * 0.7, 1.5 * sheet.options.smallestText, 38.0);
    drawTiers(sheet,
              {{compact(sheet, queriesMet(sheet)), compact(sheet, keysMet(sheet)),
                compact(sheet, Stage::V)},
               {{104, 38}, 16, true, 22}},
              mainTier(sheet, area), rest,
              readable ? 28 + 4.25 * sheet.legible(11.5) + rows * pitch : 0.27 * area.height());
}

void fullPicture(Sheet &sheet, const QRectF &area) {
    const int head = sheet.frame.head();
    compare(sheet, {Stage::Output, Stage::V});
    QList<Heatmap> reading, mixing;
    for (Stage stage : {queriesMet(sheet), keysMet(sheet), Stage::V})
        reading << compact(sheet, stage, QString::number(reading.size() + 1));
    for (Stage stage : mainStages)
        mixing << compact(sheet, stage, QString::number(mixing.size() + 4));
    mixing[1].rowLabels = mixing[2].rowLabels = !isCrowded(sheet, area);
    const bool withProfiles = hasStage(sheet.scene, Stage::WQ, head) && !sheet.scene.context;
    if (withProfiles)
        reading.prepend(compact(sheet, sheet.operandOf(Stage::Q, 0)));
    const bool shareLabels = !sheet.scene.context &&
                             sheet.span(Axis::Queries, head) == sheet.span(Axis::Keys, head) &&
                             (withProfiles || isCrowded(sheet, area));
    for (int index = 1; shareLabels && index < reading.size(); ++index)
        reading[index].rowLabels = false;
    const double gap = area.width() > 75 * sheet.options.smallestText ? 44 : 22;
    const auto [top, bottom] =
        drawTiers(sheet, {reading, {{104, 50}, withProfiles ? gap : 24.0, !shareLabels, 22}},
                  {mixing, {{104, 56}, gap, mixing[1].rowLabels, 22}}, area, 0.45 * area.height());
    sheet.layer("arrows");
    for (const QRectF &from : withProfiles ? QList{top[0], bottom[0], bottom[1]} : bottom.first(2))
        sheet.arrow({from.right() + 0.2 * gap, from.center().y()},
                    {from.right() + 0.8 * gap, from.center().y()}, sheet.theme.muted);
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

// Queries, keys and values that are given directly have no page of their own.
bool isGivenToAttention(const Node &node) {
    return node.operands.empty() && std::ranges::any_of(node.users, [](const Node *user) {
               return user->id.stage == Stage::Scores || user->id.stage == Stage::Output;
           });
}

QString proseWithRotation(const Scene &scene) {
    return hasStage(scene, Stage::QRotated, 0)
               ? tr("Three projections, with each query and key turned by its place; then one "
                    "comparison, one softmax and one blend.")
               : QString();
}

} // namespace

QList<FigureInfo> overviewPage() {
    return {{.name = "overview",
             .title = tr("Overview"),
             .key = "0",
             .isHomeOf = isGivenToAttention,
             .heading = FigureInfo::NoHeading,
             .draw = overview},
            {.name = "overview/large",
             .title = tr("Scores, weights and output"),
             .draw = overviewLarge}};
}

QList<FigureInfo> fullPicturePage() {
    using enum Stage;
    return {{.name = "page:full-picture",
             .title = tr("Full picture"),
             .key = "8",
             .brief = tr("All"),
             .formulas = {Output},
             .formula = attentionFormula,
             .readings = {Output},
             .prose = tr("Three projections, one comparison, one softmax and one blend: that is "
                         "all of attention."),
             .otherProse = proseWithRotation,
             .draw = fullPicture}};
}

QList<FigureInfo> stageHeatmaps() {
    QList<FigureInfo> heatmaps;
    for (const StageInfo &info : allStages()) {
        const Stage stage = info.stage;
        heatmaps.append(
            {.name = info.name,
             .title = stageTitle(stage),
             .kind = FigureInfo::Heatmap,
             .applies = [stage](const Scene &scene,
                                int head) { return hasStage(scene, stage, head); },
             .dependsOnHead = info.perHead,
             .heading = FigureInfo::NoHeading,
             .draw = [stage](Sheet &sheet,
                             const QRectF &area) { heatmapAlone(sheet, stage, area); }});
    }
    return heatmaps;
}

} // namespace attention::figures
