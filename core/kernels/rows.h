#pragma once

#include "core/kernels/block.h"

namespace attention::kernels {

/// stream += change; then result = LayerNorm(stream), row by row. `result` may be `stream`.
/// Returns false if a result is not finite.
bool addAndNormalise(Block<float> stream, Block<const float> change, const float *gain,
                     const float *bias, float epsilon, Block<float> result);

/// −Σ w ln w over `count` weights.
float entropy(const float *weights, int count);

/// Shrinks `values` to the size of `pooled`, each entry the largest of those it stands for.
void poolLargest(Block<const float> values, Block<double> pooled);

/// Replaces `count` scores by their softmax.
void softmax(float *scores, int count);

} // namespace attention::kernels
