#pragma once

#include "core/kernels/block.h"

#include <cmath>
#include <cstdint>

namespace attention::kernels {

/// A palette has one colour for masked cells, then a positive and a negative one per level.
inline constexpr int shadeLevels = 256;
inline constexpr int paletteSize = 1 + 2 * shadeLevels;

/// A value's place in a palette. `gain` is (shadeLevels − 1) ÷ the limit of the colour scale.
/// Larger magnitudes rank higher, so pooling cells is taking the highest rank.
inline int paletteRank(double value, double gain) {
    // In single precision from here, of which a vector holds twice as many.
    const auto scaled = float(value * gain);
    const float level = std::abs(scaled), highest = shadeLevels - 1;
    const float lifted = 0.5F + (level < highest ? level : highest);
    return 1 + 2 * int(lifted) + (scaled < 0 ? 1 : 0);
}

struct ShadeJob {
    Block<const double> values; ///< the whole matrix
    MaskView mask;
    int firstRow = 0, rowCount = 0, firstColumn = 0, columnCount = 0; ///< the part on show
    double gain = 1;
    const std::uint32_t *palette = nullptr;
    Block<std::uint32_t> pixels;
    Block<const double> minus; ///< if given, the colours are of values − minusFactor × minus
    double minusFactor = 1;
};

/// Colours pixel rows [begin, end). Where cells outnumber pixels, the strongest cell wins.
void shade(const ShadeJob &job, int begin, int end);

} // namespace attention::kernels
