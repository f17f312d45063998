#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <vector>

namespace attention {

/// How the next token is chosen. With none of the three settings, it is the likeliest.
struct Sampling {
    std::optional<double> temperature; ///< divides the logits; 0 chooses the likeliest
    std::optional<int> topK;           ///< only this many of the likeliest take part
    std::optional<double> topP;        ///< then only the fewest that together have this share
    std::uint32_t seed = 1;
};

/// Tokens from the likeliest down, and in their own order where they tie.
std::vector<int> likeliestFirst(std::span<const double> probabilities);

/// The same settings and probabilities give the same choices on every platform.
class Sampler {
public:
    explicit Sampler(const Sampling &sampling = {})
        : m_sampling(sampling), m_random(sampling.seed) {}

    int choose(std::span<const double> probabilities);

private:
    Sampling m_sampling;
    std::mt19937 m_random;
};

} // namespace attention
