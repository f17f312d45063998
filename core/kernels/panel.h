#pragma once

#include "core/kernels/block.h"

// A pretrained model works on panels: features × tokens, so that tokens lie along the vector lanes.
// A panel has one column or a multiple of `tokenRun`, and no gaps between its rows.
namespace attention::kernels {

using Panel = Block<float>;
using ConstPanel = Block<const float>;

inline constexpr int tokenRun = 16;

enum class Activation { Relu, GeluErf, GeluTanh, Silu };

struct NormView {
    const float *gain = nullptr;
    const float *bias = nullptr; ///< null for an RMS norm, which leaves the mean in as well
    float epsilon = 0;
};

/// Between a panel and rows of tokens, either way. `to` has at least from's shape, turned.
void transpose(Block<const float> from, Block<float> to);

/// Sets each row to its entry of `values`.
void fillRows(const float *values, Panel panel);

/// sums += change, each row times its entry of `scales` unless that is null.
void addScaled(ConstPanel change, const float *scales, Panel sums);

/// Normalises each token. `result` may be `x`. False if a token is not finite.
bool normalise(ConstPanel x, const NormView &norm, Panel result);

/// values = activation(values); or with a gate, activation(gate) × values.
void activate(Activation activation, const float *gate, Panel values);

/// RoPE: turns row i of a head with row i + d_k/2. `turns` has the cosines above the sines.
void rotate(ConstPanel turns, Panel head);

/// Replaces each column by the softmax of sharpness × itself.
void softmaxColumns(float sharpness, Panel scores);

/// −Σ w ln w over `count` weights.
float entropy(const float *weights, int count);

} // namespace attention::kernels
