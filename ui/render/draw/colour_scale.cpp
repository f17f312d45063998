#include "ui/render/draw/heatmap.h"

#include "core/number_format.h"
#include "core/slider_range.h"

#include <numeric>

namespace attention {
namespace {

constexpr int mostKeysOnFullScale = 16;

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

// Outputs are blends of values, so one scale serves both.
Stage scaleSource(Stage stage) {
    return stage == Stage::Output ? Stage::V : stage;
}

// Hidden entries are left out: the scale must not hint at them.
kernels::Extent visibleExtent(const Frame &frame, const Values &values, const Cell &row) {
    if (!frame.isHidden(row)) {
        const auto [lowest, highest] =
            kernels::extentOf(values.base.view().rowRange(row.row, row.row + 1));
        return {lowest / values.divisor, highest / values.divisor};
    }
    kernels::Extent extent;
    for (int column = 0; column < values.columns(); ++column)
        if (!frame.isHidden({row.stage, row.head, row.row, column}))
            extent = {std::min(extent.lowest, values(row.row, column)),
                      std::max(extent.highest, values(row.row, column))};
    return extent;
}

double median(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::nth_element(values.begin(), middle, values.end());
    return *middle;
}

Interval rangeOf(const Frame &frame, const Snapshot &snapshot, Stage stage, int head) {
    if (stage == Stage::Weights && snapshot.scene().keyCount() <= mostKeysOnFullScale)
        return {0, 1};
    const Stage source = scaleSource(stage);
    const Values values = snapshot.values(source, head);
    const bool byTypical = ignoresOutliers(source, values);
    double lowest = 0;
    std::vector<double> peaks, means;
    for (int row = 0; row < values.rows(); row += rowStride(values)) {
        const kernels::Extent extent = visibleExtent(frame, values, {source, head, row});
        lowest = std::min(lowest, extent.lowest);
        peaks.push_back(std::max(-extent.lowest, extent.highest));
        if (byTypical && !frame.isHidden({source, head, row}))
            means.push_back(meanMagnitude(values, row));
    }
    double peak = *std::max_element(peaks.begin(), peaks.end());
    if (!means.empty()) {
        const double typical = isMaskable(stage) ? 2 * median(peaks) : 6 * median(means);
        peak = typical > 0 ? std::min(peak, typical) : peak;
    }
    const double limit = niceCeiling(peak);
    return {lowest < 0 ? -limit : 0, limit};
}

} // namespace

Interval colourRange(Sheet &sheet, Stage stage, int head) {
    return sheet.steady(Heatmap{stage, head}.key(), [&] {
        Interval range = rangeOf(sheet.frame, sheet.frame.snapshot(), stage, head);
        if (const Snapshot *baseline = sheet.frame.baseline(stage, head)) {
            const Interval old = rangeOf(sheet.frame, *baseline, stage, head);
            range.high = std::max(range.high, old.high);
            range.low = std::min(range.low, old.low) < 0 ? -range.high : 0;
        }
        return range;
    });
}

void drawColourBar(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect) {
    sheet.layer(heatmap.key() + "/bar");
    if (sheet.frame.hiddenIn(heatmap.stage, heatmap.head).contains({heatmap.stage, heatmap.head}))
        return;
    const Interval range = colourRange(sheet, heatmap.stage, heatmap.head);
    QRectF rest = rect;
    const QRectF bar = takeTop(rest, 7);
    sheet.add(
        Ramp{bar, &sheet.theme.palette(stageInfo(heatmap.stage).role), range.low / range.high},
        bar);
    const Stage source = scaleSource(heatmap.stage);
    const bool saturates =
        ignoresOutliers(source, sheet.frame.snapshot().values(source, heatmap.head)) &&
        (source != Stage::Weights || range.high < 1);
    TextStyle style{sheet.legible(13), sheet.theme.muted};
    const auto bound = [&](double value, const char *beyond) {
        return (saturates && value != 0 ? beyond : "") + (std::abs(value) < 1e-6 && value != 0
                                                              ? QString::number(value, 'g', 2)
                                                              : formatTrimmed(value, 7));
    };
    const double used = sheet.text(bound(range.low, "≤ "), rest, style).width();
    style.align = Qt::AlignHCenter;
    if (range.low < 0 && rest.width() > 2 * used + 30)
        sheet.text("0", rest, style);
    style.align = Qt::AlignRight;
    sheet.text(bound(range.high, "≥ "), rest.adjusted(used + 4, 0, 0, 0), style);
}

} // namespace attention
