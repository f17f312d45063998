#pragma once

#include "core/graph/snapshot.h"

// Curves for the charts, each computed by running attention on a scene made for the purpose.
namespace attention {

/// One query's weights (samples × keys) as an input runs evenly over `range`.
Matrix sweepWeights(const Snapshot &snapshot, int head, int query, const Cell &input,
                    Interval range, int samples);

struct Saturation {
    static constexpr int keys = 8;
    int keyWidth = 0;
    double scaled = 0; ///< the largest weight in a row, averaged over random queries
    double unscaled = 0;
};

/// For d_k = 1, 2, 4, … 512, with seeded entries of unit variance.
const std::vector<Saturation> &saturationCurve();

} // namespace attention
