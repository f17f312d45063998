#pragma once

#include "core/base/matrix.h"
#include "core/io/arrays/safetensors.h"
#include "core/kernels/linear.h"

#include <vector>

namespace attention {

/// y = x W + b, with W left in the model's file.
struct LinearLayer {
    Tensor tensor;
    bool rowPerOutput = false; ///< out × in rather than in × out
    int firstOutput = 0;       ///< GPT-2 keeps W_Q, W_K and W_V side by side in one tensor
    int outputs = 0;
    std::vector<float> bias; ///< one per output, or empty

    int inputs() const { return int(tensor.shape[rowPerOutput ? 1 : 0]); }
    /// The layer that gives only outputs [begin, end).
    LinearLayer part(int begin, int end) const;
    /// Copies of W (in × out) and b (1 × out, or empty), each output times any entry of `scales`.
    Matrix weightMatrix(const std::vector<float> &scales = {}) const;
    Matrix biasMatrix(const std::vector<float> &scales = {}) const;
    /// That of `weightMatrix`, without the copy. Nothing if a weight is not finite.
    std::optional<kernels::Extent> extent(const std::vector<float> &scales) const;

    /// Gives `result` its rows' worth of outputs, from output `begin` on.
    void apply(kernels::ConstPanel x, int begin, kernels::Panel result) const;
};

} // namespace attention
