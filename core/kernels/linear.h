#pragma once

#include "core/kernels/block.h"

namespace attention::kernels {

/// A layer's matrix as its file holds it: floats of this machine, at any alignment.
struct StoredWeights {
    const char *data = nullptr;
    int inputs = 0;
    int outputs = 0;
    std::ptrdiff_t rowBytes = 0;
    bool rowPerOutput = false; ///< out × in rather than in × out
};

enum class Activation { None, GeluErf, GeluTanh, Relu };

/// Tokens may be packed in separate runs of this many. Packing needs room for whole runs.
inline constexpr int packingRun = 48;

/// Rearranges x (tokens × inputs) for `linear`, from packed[0] on.
void packTokens(Block<const float> x, float *packed);

/// result (tokens × outputs) = activation(x · weights + bias). `bias` may be null.
void linear(const float *packed, const StoredWeights &weights, const float *bias,
            Activation activation, Block<float> result);

} // namespace attention::kernels
