#include "core/graph/sampling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace attention {
namespace {

// Of the weights of the tokens that take part, which need not add up to 1.
std::vector<double> runningTotals(std::span<const double> sorted, const Sampling &sampling) {
    const auto &[temperature, topK, topP, seed] = sampling;
    std::vector<double> totals(topK ? std::min<std::size_t>(*topK, sorted.size()) : sorted.size());
    double total = 0;
    // Dividing the logits is taking a root of the probabilities.
    for (std::size_t place = 0; place < totals.size(); ++place)
        totals[place] = total += std::pow(sorted[place] / sorted[0], 1 / temperature.value_or(1));
    if (topP.value_or(1) < 1)
        totals.erase(std::ranges::lower_bound(totals, *topP * total) + 1, totals.end());
    return totals;
}

} // namespace

std::vector<int> likeliestFirst(std::span<const double> probabilities, int count) {
    std::vector<int> order(probabilities.size());
    std::iota(order.begin(), order.end(), 0);
    const auto end = order.begin() + std::min(count, int(order.size()));
    std::partial_sort(order.begin(), end, order.end(), [&](int a, int b) {
        return probabilities[a] == probabilities[b] ? a < b : probabilities[a] > probabilities[b];
    });
    order.erase(end, order.end());
    return order;
}

std::vector<double> largestFirst(std::span<const double> probabilities) {
    std::vector<double> sorted(probabilities.begin(), probabilities.end());
    std::ranges::sort(sorted, std::greater());
    return sorted;
}

bool isGreedy(const Sampling &sampling) {
    return sampling.temperature ? *sampling.temperature == 0 : !sampling.topK && !sampling.topP;
}

std::vector<double> chancesOf(std::span<const double> sorted, const Sampling &sampling) {
    if (isGreedy(sampling))
        return {1};
    std::vector<double> chances = runningTotals(sorted, sampling);
    const double total = chances.back();
    std::adjacent_difference(chances.begin(), chances.end(), chances.begin());
    for (double &chance : chances)
        chance /= total;
    return chances;
}

int Sampler::choose(std::span<const double> probabilities) {
    return choose(probabilities,
                  isGreedy(m_sampling) ? std::vector<double>() : largestFirst(probabilities));
}

int Sampler::choose(std::span<const double> probabilities, std::span<const double> sorted) {
    if (isGreedy(m_sampling))
        return int(std::ranges::max_element(probabilities) - probabilities.begin());
    const std::vector<double> totals = runningTotals(sorted, m_sampling);
    // std::mt19937 gives the same numbers everywhere, but the standard distributions do not.
    const double drawn = totals.back() * (double(m_random()) / 0x1p32);
    const auto rank = std::upper_bound(totals.begin(), totals.end() - 1, drawn) - totals.begin();
    return likeliestFirst(probabilities, int(rank) + 1).back();
}

} // namespace attention
