#pragma once

#include <vector>

namespace attention {

/// The indices of the largest values, in order. Values that look the same at `decimals` tie, so a
/// sentence never names a winner that the screen does not show.
std::vector<int> leaders(const std::vector<double> &values, int decimals);

/// The indices of up to `count` values of the largest magnitude, in index order.
std::vector<int> strongest(const std::vector<double> &values, int count);

} // namespace attention
