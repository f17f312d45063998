#include "core/base/ranking.h"

#include "core/base/number_format.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace attention {

std::vector<int> leaders(const std::vector<double> &values, int decimals) {
    std::vector<int> found;
    if (values.empty())
        return found;
    const double best = roundShown(*std::max_element(values.begin(), values.end()), decimals);
    for (int index = 0; index < int(values.size()); ++index)
        if (roundShown(values[index], decimals) == best)
            found.push_back(index);
    return found;
}

std::vector<int> strongest(const std::vector<double> &values, int count) {
    std::vector<int> indices(values.size());
    std::iota(indices.begin(), indices.end(), 0);
    const auto kept = indices.begin() + std::min(count, int(values.size()));
    std::partial_sort(indices.begin(), kept, indices.end(), [&](int a, int b) {
        return std::pair(-std::abs(values[a]), a) < std::pair(-std::abs(values[b]), b);
    });
    indices.erase(kept, indices.end());
    std::sort(indices.begin(), indices.end());
    return indices;
}

} // namespace attention
