#pragma once

#include "core/base/matrix.h"
#include "core/io/arrays/safetensors.h"
#include "core/kernels/linear.h"

#include <vector>

namespace attention {

/// Rows of floats on a cache-line boundary, not initialised.
class Floats {
public:
    Floats(int rows, int columns);

    kernels::Block<float> edit() { return m_block; }
    kernels::Block<const float> view() const { return m_block.readOnly(); }

private:
    struct Release {
        void operator()(float *data) const;
    };
    std::unique_ptr<float, Release> m_data;
    kernels::Block<float> m_block;
};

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
    /// Copies of W (in × out) and b (1 × out).
    Matrix weightMatrix() const;
    Matrix biasMatrix() const;
};

/// Applies layers to rows of tokens on all cores.
class LinearRunner {
public:
    LinearRunner(int mostTokens, int mostInputs);

    /// `result` gets the outputs of all the layers, side by side.
    void apply(kernels::Block<const float> x, std::initializer_list<const LinearLayer *> layers,
               kernels::Block<float> result,
               kernels::Activation activation = kernels::Activation::None);

private:
    Floats m_packed;
};

} // namespace attention
