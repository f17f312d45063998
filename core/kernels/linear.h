#pragma once

#include "core/kernels/panel.h"

namespace attention::kernels {

/// A matrix where it lies in a model's file or cache, at any alignment.
struct StoredWeights {
    const char *data = nullptr;
    int inputs = 0;
    int outputs = 0;
    std::ptrdiff_t rowBytes = 0;
    bool rowPerOutput = false; ///< out × in rather than in × out
    bool isBrainFloat = false; ///< needs rowPerOutput, and an even number of inputs
};

/// Ranges of outputs are quickest in multiples of this.
inline constexpr int outputRun = 24;

/// result (outputs × tokens) = weightsᵀ · x (inputs × tokens); or with `adds`, += that.
void product(ConstPanel x, const StoredWeights &weights, Panel result, bool adds);

} // namespace attention::kernels
