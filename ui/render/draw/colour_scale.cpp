#include "ui/render/draw/colour_scale.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/scene/slider_range.h"

#include <numeric>

namespace attention {
namespace {

constexpr int mostKeysOnFullScale = 16;
constexpr int mostHeadsOnOneScale = 4;
constexpr int mostHotCells = 8;

// In a huge matrix a sample of rows sets the scale; anything beyond takes the strongest colour.
int rowStride(const Values &values) {
    return values.base.size() > 100000 ? std::max(1, values.rows() / 32) : 1;
}

// Whether a scale is set by typical entries, so that a few outliers do not wash out the rest.
bool ignoresOutliers(Stage stage, const Values &values) {
    if (stage == Stage::Weights || stage == Stage::Exp)
        return values.columns() > (stage == Stage::Exp ? 8 : mostKeysOnFullScale);
    return values.columns() > 32 || rowStride(values) > 1;
}

double meanMagnitude(const Values &values, int row) {
    const double *entries = values.base.view().row(row);
    return std::transform_reduce(entries, entries + values.columns(), 0.0, std::plus(),
                                 [](double entry) { return std::abs(entry); }) /
           values.columns() / values.divisor;
}

kernels::Extent rowExtent(const Values &values, int row) {
    const auto [lowest, highest] = kernels::extentOf(values.base.view().rowRange(row, row + 1));
    return {lowest / values.divisor, highest / values.divisor};
}

double magnitudeOf(kernels::Extent extent) {
    return std::max(-extent.lowest, extent.highest);
}

// Hidden entries are left out: the scale must not hint at them.
kernels::Extent visibleExtent(const QList<Cell> &hidden, const Values &values, int row) {
    std::vector<int> skipped;
    for (const Cell &region : hidden)
        if (region.row == Cell::all || region.row == row)
            skipped.push_back(region.column);
    if (skipped.empty())
        return rowExtent(values, row);
    const auto skips = [&](int column) {
        return std::find(skipped.begin(), skipped.end(), column) != skipped.end();
    };
    kernels::Extent extent;
    for (int column = skips(Cell::all) ? values.columns() : 0; column < values.columns(); ++column)
        if (!skips(column))
            extent = {std::min(extent.lowest, values(row, column)),
                      std::max(extent.highest, values(row, column))};
    return extent;
}

kernels::Extent visibleExtent(const QList<Cell> &hidden, const Values &values) {
    if (hidden.isEmpty()) {
        const auto [lowest, highest] = values.base.extent();
        return {lowest / values.divisor, highest / values.divisor};
    }
    kernels::Extent whole;
    for (int row = 0; row < values.rows(); ++row) {
        const auto [lowest, highest] = visibleExtent(hidden, values, row);
        whole = {std::min(whole.lowest, lowest), std::max(whole.highest, highest)};
    }
    return whole;
}

double median(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

// What the visible entries of one or more matrices ask of a scale.
struct Demand {
    double limit = 0; // 0 if nothing is visible.
    bool isSigned = false;

    void add(Demand other) {
        limit = std::max(limit, other.limit);
        isSigned = isSigned || other.isSigned;
    }
};

Demand demandOf(const Frame &frame, const Snapshot &snapshot, const Cell &matrix) {
    const Stage stage = matrix.stage;
    if (stage == Stage::Weights && snapshot.scene().keyCount() <= mostKeysOnFullScale)
        return {1};
    const Values values = snapshot.values(stage, matrix.head);
    const QList<Cell> hidden = frame.hiddenIn(stage, matrix.head);
    const bool byTypical = ignoresOutliers(stage, values), sampled = rowStride(values) > 1;
    Demand demand{.isSigned = sampled && !isMaskable(stage) && stage != Stage::ExpSum};
    std::vector<double> peaks, means;
    for (int row = 0; row < values.rows(); row += rowStride(values)) {
        const kernels::Extent extent = visibleExtent(hidden, values, row);
        demand.add({magnitudeOf(extent), extent.lowest < 0});
        if (byTypical && !frame.isHidden({stage, matrix.head, row})) {
            peaks.push_back(magnitudeOf(extent));
            means.push_back(meanMagnitude(values, row));
        }
    }
    // What is still to be revealed gets some room, the same whatever it is. Outputs have V's.
    if (!hidden.isEmpty() && !byTypical && stage != Stage::Output && demand.limit < 1e300)
        demand.limit *= 1.5;
    if (means.empty())
        return demand;
    // An even spread stays pale, which leaves the strong colours to whatever stands above it.
    const double typical =
        isMaskable(stage) ? std::max(2 * median(peaks), 8 * median(means)) : 6 * median(means);
    // The rows between the samples may hold more than they do, so a flat sample sets no ceiling.
    if (typical > 0)
        demand.limit =
            sampled && demand.limit < typical / 4 ? typical : std::min(demand.limit, typical);
    if (stage == Stage::Weights)
        demand.limit = std::min(demand.limit, 1.0);
    return demand;
}

// The matrices that share a scale with `matrix`, itself included.
QList<Cell> comparedWith(const Sheet &sheet, const Cell &matrix) {
    QList<Cell> group = sheet.oneScale.contains(matrix) ? sheet.oneScale : QList{matrix};
    // Outputs are blends of values. But values that are not on show would hint at hidden outputs.
    const View &view = sheet.frame.view();
    if (matrix.stage == Stage::Output && group.size() == 1 &&
        !sheet.frameBefore(view.revealed.size()).isHidden(matrix))
        group << Cell(Stage::V, matrix.head);
    // A few small heads are compared by turning from one to the next.
    const Scene &scene = sheet.scene;
    if (group.first().stage == Stage::Scores && scene.headCount() <= mostHeadsOnOneScale &&
        std::max(scene.queryCount(), scene.keyCount()) <= mostKeysOnFullScale)
        for (int head = 0; head < scene.headCount(); ++head)
            if (head != matrix.head && hasStage(scene, Stage::Scores, head))
                group << Cell(Stage::Scores, head);
    return group;
}

// The scale is set at the first moment of the step at which it has anything to colour.
Interval rangeOf(const Sheet &sheet, const QList<Cell> &group) {
    Demand all, onShow;
    for (qsizetype undone = sheet.frame.view().revealed.size(); undone >= 0 && onShow.limit == 0;
         --undone) {
        const Frame moment = sheet.frameBefore(undone);
        all = {};
        for (const Cell &matrix : group) {
            Demand demand = demandOf(moment, sheet.frame.snapshot(), matrix);
            if (const Snapshot *baseline = sheet.frame.baseline(matrix.stage, matrix.head))
                demand.add(demandOf(moment, *baseline, matrix));
            all.add(demand);
            if (matrix.head == group.first().head || sheet.oneScale.contains(matrix))
                onShow.add(demand);
        }
    }
    const double limit = niceCeiling(all.limit);
    return {all.isSigned ? -limit : 0, limit};
}

Interval steadyRange(Sheet &sheet, const Cell &matrix) {
    const Cell named = sheet.oneScale.contains(matrix) ? sheet.oneScale.first() : matrix;
    return sheet.steady(Heatmap{named.stage, named.head}.key(),
                        [&] { return rangeOf(sheet, comparedWith(sheet, matrix)); });
}

// A scale of their own would hint at hidden changes, so they count as the stage's whole range.
double largestChange(Sheet &sheet, Stage stage, int head) {
    if (!sheet.frame.hiddenIn(stage, head).isEmpty())
        return steadyRange(sheet, {stage, head}).high;
    const Values now = sheet.frame.snapshot().values(stage, head),
                 then = sheet.frame.baseline(stage, head)->values(stage, head);
    double largest = 0;
    for (int row = 0; row < now.rows(); row += rowStride(now))
        for (int column = 0; column < now.columns(); ++column)
            largest = std::max(largest, std::abs(now(row, column) - then(row, column)));
    return largest;
}

// Only a bar says whether changes lie beyond it, so only a bar looks for them.
ColourScale changeBarScale(Sheet &sheet, Stage stage, int head) {
    ColourScale scale = changeScale(sheet, stage, head);
    scale.saturates = rowStride(sheet.frame.snapshot().values(stage, head)) > 1 ||
                      largestChange(sheet, stage, head) > scale.range.high * (1 + 1e-9);
    return scale;
}

} // namespace

ColourScale colourScale(Sheet &sheet, Stage stage, int head) {
    const Cell matrix(stage, head);
    ColourScale scale{steadyRange(sheet, matrix)};
    // A range that holds still can be outgrown, in size or in sign.
    const QList<Cell> hidden = sheet.frame.hiddenIn(stage, head);
    for (const Snapshot *source : {&sheet.frame.snapshot(), sheet.frame.baseline(stage, head)}) {
        if (!source)
            continue;
        const Values values = source->values(stage, head);
        if (values.base.size() > 100000) {
            scale.saturates = stage != Stage::Weights || scale.range.high < 1;
            continue;
        }
        const kernels::Extent extent = visibleExtent(hidden, values);
        scale.saturates = scale.saturates || magnitudeOf(extent) > scale.range.high * (1 + 1e-9);
        if (extent.lowest < 0)
            scale.range.low = -scale.range.high;
    }
    const Role role =
        sheet.oneHue && sheet.oneScale.contains(matrix) ? *sheet.oneHue : stageInfo(stage).role;
    scale.palette = &sheet.theme.palette(role, scale.range.low < 0);
    return scale;
}

ColourScale changeScale(Sheet &sheet, Stage stage, int head) {
    // With a least range, a change that hardly matters stays pale.
    const Interval range = sheet.steady(Heatmap{stage, head}.key() + "/change", [&] {
        const double whole = steadyRange(sheet, {stage, head}).high;
        const double limit =
            niceCeiling(std::clamp(largestChange(sheet, stage, head), whole / 10, whole));
        return Interval{-limit, limit};
    });
    return {range, &sheet.theme.palette(stageInfo(stage).role, true)};
}

bool namesChange(const Sheet &sheet, double barWidth) {
    return barWidth > sheet.legible(13) * (10 + textWidth(tr("change"), Face::Bold, 1));
}

void drawColourBar(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect, bool ofChange) {
    sheet.layer(heatmap.key() + "/bar", Layer::Table);
    if (sheet.frame.hiddenIn(heatmap.stage, heatmap.head).contains({heatmap.stage, heatmap.head}))
        return;
    const ColourScale scale =
        (ofChange ? changeBarScale : colourScale)(sheet, heatmap.stage, heatmap.head);
    const Interval range = scale.range;
    QRectF rest = rect;
    const QRectF bar = takeTop(rest, 7);
    sheet.add(Ramp{bar, scale.palette, range.low / range.high}, bar);
    TextStyle style{sheet.legible(13), sheet.theme.muted};
    const auto bound = [&](double value, const char *beyond) {
        return (scale.saturates && value != 0 ? beyond : "") +
               (std::abs(value) < 1e-6 && value != 0
                    ? withDecimalMark(QString::number(value, 'g', 2))
                    : formatTrimmed(value, 7));
    };
    const QString low = bound(range.low, "≤ "), high = bound(range.high, "≥ ");
    const double spare = rest.width() - textWidth(low + high, style.face, style.size);
    if (spare > 6)
        sheet.text(low, rest, style);
    style.align = Qt::AlignHCenter;
    if (ofChange && namesChange(sheet, rect.width()))
        sheet.text(tr("change"), rest, {style.size, sheet.theme.ink, Face::Bold, style.align});
    else if (range.low < 0 && spare > 34)
        sheet.text("0", rest, style);
    style.align = Qt::AlignRight;
    sheet.text(high, rest, style);
}

QList<Cell> hotCells(const Values &values, const Grid &grid, double limit) {
    const auto peakOf = [&](int row) { return magnitudeOf(rowExtent(values, row)); };
    // A few rows settle it for nearly every matrix, so only a pale one is read in full.
    int strongRows = 0;
    for (int row = 0; row < values.rows(); row += 1 + values.rows() / 32)
        if (peakOf(row) > limit / 4 && ++strongRows > 2)
            return {};
    QList<Cell> cells;
    for (int row = grid.rows.first; row < grid.rows.end(); ++row) {
        if (peakOf(row) < limit / 2)
            continue;
        for (int column = grid.columns.first; column < grid.columns.end(); ++column)
            if (std::abs(values(row, column)) >= limit / 2)
                cells << Cell(grid.stage, grid.head, row, column);
        if (cells.size() > mostHotCells)
            return {};
    }
    return cells;
}

} // namespace attention
