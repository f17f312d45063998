#pragma once

#include "core/scene/framing.h"

#include <limits>
#include <random>
#include <span>
#include <vector>

namespace attention {

/// Tokens from the likeliest down, and in their own order where they tie. At most `count` of them.
std::vector<int> likeliestFirst(std::span<const double> probabilities,
                                int count = std::numeric_limits<int>::max());
std::vector<double> largestFirst(std::span<const double> probabilities);

/// True if the settings leave nothing to chance.
bool isGreedy(const Sampling &sampling);
/// The chance that the settings give each token that they leave in. `sorted` has all tokens'
/// probabilities from the likeliest down, and the result is for the first few of them.
std::vector<double> chancesOf(std::span<const double> sorted, const Sampling &sampling);

/// The same settings and probabilities give the same choices on every platform.
class Sampler {
public:
    explicit Sampler(const Sampling &sampling = {})
        : m_sampling(sampling), m_random(sampling.seed) {}

    int choose(std::span<const double> probabilities);
    /// The same, for a caller that already has them largest first.
    int choose(std::span<const double> probabilities, std::span<const double> sorted);

private:
    Sampling m_sampling;
    std::mt19937 m_random;
};

} // namespace attention
