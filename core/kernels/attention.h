#pragma once

#include "core/kernels/block.h"

namespace attention::kernels {

/// One head's operands and destinations. `scores` and `weights` may be left empty.
struct AttentionJob {
    Block<const double> q; ///< n × d_k
    Block<const double> k; ///< m × d_k
    Block<const double> v; ///< m × d_v
    double divisor = 1;
    MaskView mask;
    Block<double> scores;  ///< n × m, before scaling and masking
    Block<double> weights; ///< n × m
    Block<double> output;  ///< n × d_v
    double slope = 0; ///< ALiBi: slope × |query + queryOffset − key| comes off each scaled score
    int queryOffset = 0; ///< for that alone; the mask has it worked in
};

/// output = softmax(Q Kᵀ / divisor) V for queries [begin, end).
void attend(const AttentionJob &job, int begin, int end);

/// One head's numbers, the gradient of its output, and where those of Q, K and V are added.
struct BackwardJob {
    Block<const double> q, k, v, weights, ofOutput;
    double divisor = 1;
    Block<double> ofQ, ofK, ofV;
};

/// The chain rule through `attend`. Keys of weight 0, such as masked ones, cost almost nothing.
void attendBackward(const BackwardJob &job);

/// result (n × k) = left (n × d) · right (d × k) + bias (k values, or null).
void multiply(Block<const double> left, Block<const double> right, const double *bias,
              Block<double> result);

/// result = x × sigmoid(x), entry by entry.
void silu(Block<const double> x, Block<double> result);

struct Extent {
    double lowest = 0;
    double highest = 0;
};

/// The smallest and largest entry of a block that is not empty.
Extent extentOf(Block<const double> values);

} // namespace attention::kernels
