#pragma once

#include "core/kernels/block.h"

namespace attention::kernels {

/// The largest |a − b| over two blocks of one shape.
double largestDifference(Block<const double> a, Block<const double> b);

} // namespace attention::kernels
