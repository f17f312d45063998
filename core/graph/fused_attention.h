#pragma once

#include "core/ops/operation.h"

namespace attention {

/// A shortcut for softmax(Q Kᵀ ÷ divisor + ALiBi) V: one pass over the queries gives the scores,
/// the weights and the output, and none of the stages between. Any other pattern takes the plain
/// route.
struct FusedAttention {
    const Node *scores, *scaled, *weights, *output;

    /// Null unless the stage is the output of just that pattern.
    static std::shared_ptr<const FusedAttention> endingIn(const Node &output);

    /// `wanted`, and whichever of the three come with it. The output alone needs no n × m matrix.
    std::vector<std::pair<const Node *, Values>> compute(const Node &wanted,
                                                         const Numbers &numbers) const;
    /// The queries, keys and values, each with its gradient, given that of the output.
    std::vector<std::pair<const Node *, Values>> backward(const Node &gradient,
                                                          const Numbers &numbers) const;
};

} // namespace attention
