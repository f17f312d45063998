#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/graph/formulas.h"
#include "core/teach/sentences.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/room.h"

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
        if (!hasStage(sheet.scene, stage, sheet.frame.head()))
            continue;
        tier.heatmaps << large(sheet, stage);
        tier.heatmaps.last().rowLabels = !crowded || tier.heatmaps.size() == 1;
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

struct Tiers {
    QList<QRectF> upper, lower; // Each heatmap's cells.
    QRectF lane;                // The room between the two; none if they are stacked.
};

// The upper tier is `height` high, or short of room has its share of what the two need.
Tiers drawTiers(Sheet &sheet, const Tier &upper, const Tier &lower, const QRectF &area,
                double height, double lane) {
    if (sheet.isNarrow()) {
        height = lane = 0;
    } else if (sheet.inColumns() || (rowsOf(sheet) <= 12 &&
                                     roomyPitch(sheet, area) < 1.5 * sheet.options.smallestText)) {
        const QRectF half = area.adjusted(0, 0, 0, -area.height() / 2);
        const double first = leastHeightOf(sheet, upper.heatmaps, half, upper.layout),
                     second = leastHeightOf(sheet, lower.heatmaps, half, lower.layout);
        const double spare = area.height() - lane - first - second;
        height = first + spare * (spare > 0 ? 0.25 : 0.5);
    }
    QRectF rest = area;
    Tiers tiers;
    tiers.upper = drawHeatmapRow(sheet, upper.heatmaps, takeTop(rest, height), upper.layout);
    tiers.lane = takeTop(rest, lane);
    tiers.lower = drawHeatmapRow(sheet, lower.heatmaps, rest, lower.layout);
    return tiers;
}

void drawRuledTiers(Sheet &sheet, const Tier &upper, const Tier &lower, const QRectF &area,
                    double height) {
    const QRectF lane = drawTiers(sheet, upper, lower, area, height, ruleRoom).lane;
    sheet.layer("rule");
    sheet.box(lane.adjusted(0, 7, 0, -5), sheet.theme.rule);
}

void overviewLarge(Sheet &sheet, const QRectF &area) {
    Tier now = mainTier(sheet, area), before{{}, now.layout};
    if (!std::ranges::all_of(now.heatmaps,
                             [&](const Heatmap &one) { return isSideBySide(sheet, one.stage); })) {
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
    drawRuledTiers(sheet, before, now, area, (area.height() - 49) / 2);
}

// In a long sentence only the weights can be read word by word, so they get all the height.
void overviewOfSentence(Sheet &sheet, const QRectF &area) {
    QRectF rest = area;
    Heatmap weights = compact(sheet, Stage::Weights);
    weights.everyLabel = weights.colourBar = true;
    drawHeatmapRow(sheet, {weights}, takeSide(sheet, rest, Qt::LeftEdge, 0.68 * area.width(), 16),
                   {.headingSize = 21});
    const double half = sheet.isNarrow() ? 0 : rest.height() / 2;
    for (Stage stage : {Stage::Scores, Stage::Output}) {
        Heatmap heatmap = compact(sheet, stage);
        heatmap.colourBar = true;
        drawHeatmapRow(sheet, {heatmap}, takeTop(rest, half).adjusted(0, 0, 0, -4),
                       {.headingSize = 21});
    }
}

void overview(Sheet &sheet, const QRectF &area) {
    QRectF rest = area;
    if (const QString why = maskedRowSentence(sheet.scene); !why.isEmpty() && sheet.options.prose)
        drawSentence(sheet, "masked", why, rest);
    if (sheet.scene.heads[sheet.frame.head()].hasGivenWeights()) {
        overviewLarge(sheet, rest);
        return;
    }
    // Q, K and V give way in scenes where they would cost the main heatmaps their labels.
    const int rows = rowsOf(sheet);
    const int head = sheet.frame.head();
    const bool narrow = std::max(sheet.scene.keyWidth(head), sheet.scene.valueWidth(head)) <= 8;
    const bool readable = rows <= (narrow ? 10 : 4), patternsOnly = rows > 64;
    if (rows > 24 && !patternsOnly && !isSideBySide(sheet, Stage::Scores)) {
        overviewOfSentence(sheet, rest);
        return;
    }
    if (!(readable || patternsOnly) || isSideBySide(sheet, Stage::Scores)) {
        overviewLarge(sheet, rest);
        return;
    }
    compare(sheet, {Stage::Output, Stage::V});
    const double pitch =
        std::clamp(roomyPitch(sheet, area) * 0.7, 1.5 * sheet.options.smallestText, 38.0);
    drawRuledTiers(sheet,
                   {{compact(sheet, queriesMet(sheet)), compact(sheet, keysMet(sheet)),
                     compact(sheet, Stage::V)},
                    {{120, 44}, 16, true, 22}},
                   mainTier(sheet, area), rest,
                   readable ? 28 + 4.25 * sheet.legible(11.5) + rows * pitch
                            : 0.27 * area.height());
}

// Down from a heatmap, along the lane at a share of its height, and down to the lane's far side.
void drawConnection(Sheet &sheet, const QRectF &from, const QRectF &lane, double share, double x,
                    Role role) {
    const double y = lane.top() + share * (lane.height() - 8);
    const double start = x > from.left() + 8 && x < from.right() - 8 ? x : from.center().x();
    QPainterPath path({start, from.bottom() + 3});
    if (start != x) {
        path.lineTo(start, y);
        path.lineTo(x, y);
    }
    path.lineTo(x, lane.bottom() - 6);
    sheet.stroke(path, sheet.theme.colour(role), 2);
    sheet.arrowHead({x, lane.top() - 9}, {x, lane.bottom()}, sheet.theme.colour(role), 9);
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
    mixing[2].readings = true;
    const auto [top, bottom, lane] =
        drawTiers(sheet, {reading, {{120, 56}, withProfiles ? gap : 24.0, !shareLabels, 22}},
                  {mixing, {{120, 56}, gap, mixing[1].rowLabels, 22, true}}, area,
                  0.38 * area.height(), std::clamp(0.12 * (area.height() - 220), 20.0, 38.0));
    if (sheet.isNarrow()) // The numbers give the order.
        return;
    sheet.layer("arrows");
    const auto onwards = [&](const QRectF &from, const QRectF &to) {
        const double y = std::min(from.center().y(), to.center().y());
        sheet.arrow({from.right() + 0.2 * gap, y}, {from.right() + 0.8 * gap, y},
                    sheet.theme.muted);
    };
    if (withProfiles)
        onwards(top[0], top[1]);
    onwards(bottom[0], bottom[1]);
    onwards(bottom[1], bottom[2]);
    const QList<QRectF> made = top.last(3);
    drawConnection(sheet, made[0], lane, 0.3, bottom[0].center().x() - 12, Role::Query);
    drawConnection(sheet, made[1], lane, 0.7, bottom[0].center().x() + 12, Role::Key);
    drawConnection(sheet, made[2], lane, 0.3, bottom[2].center().x(), Role::Value);
}

void heatmapAlone(Sheet &sheet, Stage stage, QRectF area) {
    drawOverflow(sheet, {stage}, area);
    Heatmap heatmap = large(sheet, stage);
    if (!sheet.options.title)
        heatmap.heading = sheet.options.formula ? Heatmap::Formula : Heatmap::NoHeading;
    const RowLayout layout{{170, 120}};
    if (isSideBySide(sheet, stage))
        drawHeatmapRow(sheet, {compared(heatmap, true), compared(heatmap, false)}, area, layout);
    else
        drawHeatmapRow(sheet, {heatmap}, area, layout);
}

// Queries, keys and values that are given directly have no page of their own.
bool isGivenToAttention(const Node &node) {
    const auto isAttention = [](const Node *user) { // Beside given weights, V is not shown.
        return user->id.stage == Stage::Scores ||
               (user->id.stage == Stage::Output && !user->operand(0).operands.empty());
    };
    return node.operands.empty() &&
           (node.id.stage == Stage::Weights || std::ranges::any_of(node.users, isAttention));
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
             .brief = tr("Recap"),
             .applies = needs(Scores),
             .formulas = {Output},
             .formula = attentionFormula,
             .prose = tr("Three projections, one comparison, one softmax and one blend: that is "
                         "all of attention."),
             .otherProse = proseWithRotation,
             .draw = fullPicture}};
}

QList<FigureInfo> stageHeatmaps() {
    QList<FigureInfo> heatmaps;
    for (const StageInfo &info : allStages()) {
        const Stage stage = info.stage;
        heatmaps.append({.name = info.name,
                         .title = stageTitle(stage),
                         .kind = FigureInfo::Heatmap,
                         .applies = needs(stage),
                         .dependsOnHead = info.perHead,
                         .heading = FigureInfo::NoHeading,
                         .draw = [stage](Sheet &sheet, const QRectF &area) {
                             heatmapAlone(sheet, stage, area);
                         }});
    }
    return heatmaps;
}

} // namespace attention::figures
