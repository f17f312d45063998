#include "core/graph/sampling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace attention {

std::vector<int> likeliestFirst(std::span<const double> probabilities) {
    std::vector<int> order(probabilities.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int id) { return probabilities[id]; });
    return order;
}

int Sampler::choose(std::span<const double> probabilities) {
    const auto &[temperature, topK, topP, seed] = m_sampling;
    if (temperature ? *temperature == 0 : !topK && !topP)
        return int(std::ranges::max_element(probabilities) - probabilities.begin());

    const std::vector<int> order = likeliestFirst(probabilities);
    std::vector<double> totals(topK ? std::min<std::size_t>(*topK, order.size()) : order.size());
    double total = 0;
    // Dividing the logits is taking a root of the probabilities.
    for (std::size_t place = 0; place < totals.size(); ++place)
        totals[place] = total += std::pow(probabilities[order[place]] / probabilities[order[0]],
                                          1 / temperature.value_or(1));
    const auto last = std::ranges::lower_bound(totals, topP.value_or(1) * total);
    // std::mt19937 gives the same numbers everywhere, but the standard distributions do not.
    const double drawn = *last * (double(m_random()) / 0x1p32);
    return order[std::upper_bound(totals.begin(), last, drawn) - totals.begin()];
}

} // namespace attention
