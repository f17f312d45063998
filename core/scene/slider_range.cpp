#include "core/scene/slider_range.h"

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
    const auto [lowest, highest] = inputMatrix(scene, stage, head)->extent();
    const double limit = std::max(1.0, niceCeiling(std::max(-lowest, highest)));
    if (stage == Stage::Weights)
        return {0, limit};
    if (stage != Stage::X && stage != Stage::ContextX)
        return {-limit, limit};
    const Interval own = scene.sliderRange.value_or(Interval{});
    return {lowest < own.low ? -limit : own.low, highest > own.high ? limit : own.high};
}

} // namespace attention
