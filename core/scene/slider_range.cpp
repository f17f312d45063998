#include "core/scene/slider_range.h"

#include <algorithm>
#include <cmath>

namespace attention {

double niceCeiling(double magnitude) {
    if (!(magnitude > 1e-300))
        return 1;
    const double power = std::pow(10.0, std::floor(std::log10(magnitude)));
    for (double step : {1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0})
        if (step * power >= magnitude * (1 - 1e-12) && std::isfinite(step * power))
            return step * power;
    return magnitude;
}

Interval sliderRangeOf(const Scene &scene, Stage stage, int head) {
    if (stage == Stage::X && scene.language)
        stage = Stage::WE;
    const auto [lowest, highest] = inputMatrix(scene, stage, head)->extent();
    const double limit = std::max(1.0, niceCeiling(std::max(-lowest, highest)));
    if (stage == Stage::Weights)
        return {0, limit};
    if (stage != Stage::X && stage != Stage::ContextX)
        return {-limit, limit};
    const Interval own = scene.sliderRange.value_or(Interval{});
    return {lowest < own.low ? -limit : own.low, highest > own.high ? limit : own.high};
}

Interval sliderRangeOf(const Scene &scene, const Cell &cell) {
    if (!scene.model || scene.sliderRange ||
        (cell.stage != Stage::X && cell.stage != Stage::ContextX))
        return sliderRangeOf(scene, cell.stage, cell.head);
    const Matrix &stream = *inputMatrix(scene, cell.stage, cell.head);
    if (!stream.contains(cell.row, cell.column))
        return sliderRangeOf(scene, cell.stage, cell.head);
    std::vector<double> sizes(stream.columns());
    for (int column = 0; column < stream.columns(); ++column)
        sizes[column] = std::abs(stream(cell.row, column));
    const double own = sizes[cell.column];
    const auto usual = sizes.begin() + std::ssize(sizes) * 9 / 10;
    std::ranges::nth_element(sizes, usual);
    const double limit = niceCeiling(std::max(own, std::min(3 * *usual, std::ranges::max(sizes))));
    return {-limit, limit};
}

double sliderStep(Interval range, bool fine) {
    return std::pow(10.0,
                    std::floor(std::log10(range.high / 2 - range.low / 2) + 0.31) - (fine ? 3 : 2));
}

double snapped(double value, Interval range, bool fine) {
    const double step = sliderStep(range, fine), steps = std::round(value / step);
    // Dividing by a whole number gives the double that typing the same digits would.
    return std::clamp(0.0 + (step < 1 ? steps / std::round(1 / step) : steps * step), range.low,
                      range.high);
}

} // namespace attention
