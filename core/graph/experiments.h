#pragma once

#include "core/graph/snapshot.h"

// Curves for the charts, each computed by running attention on a scene made for the purpose.
namespace attention {

/// One row of a stage (samples × its columns) as an input runs evenly over `range`. Throws an Error
/// if it overflows on the way.
Matrix sweepRow(const Snapshot &snapshot, const Cell &row, const Cell &input, Interval range,
                int samples);

struct Saturation {
    static constexpr int keys = 8;
    int keyWidth = 0;
    double scaled = 0; ///< the largest weight in a row, averaged over random queries
    double unscaled = 0;
};

/// For d_k = 1, 2, 4, … 512, with seeded entries of unit variance.
const std::vector<Saturation> &saturationCurve();

} // namespace attention
