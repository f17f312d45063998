#pragma once

#include "core/scene/layer.h"

namespace attention {

/// Where a file keeps one of a block's matrices.
struct BlockKey {
    const char *name;
    Matrix BlockWeights::*member;
    bool isRow; ///< a plain list of numbers
};

inline constexpr BlockKey blockKeys[]{
    {"gain_1", &BlockWeights::gain1, true},    {"bias_1", &BlockWeights::bias1, true},
    {"gain_2", &BlockWeights::gain2, true},    {"bias_2", &BlockWeights::bias2, true},
    {"w_up", &BlockWeights::up, false},        {"b_up", &BlockWeights::upBias, true},
    {"w_gate", &BlockWeights::gate, false},    {"w_down", &BlockWeights::down, false},
    {"b_gate", &BlockWeights::gateBias, true}, {"b_down", &BlockWeights::downBias, true}};

} // namespace attention
