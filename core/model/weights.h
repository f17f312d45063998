#pragma once

#include "core/model/config.h"
#include "core/model/linear_layer.h"

namespace attention {

struct LayerNorm {
    std::vector<float> gain, bias;
};

/// Each norm is listed with the step that reads its result. BERT's files list it with the step
/// before, so a layer's first norm is there the embedding's, or the last of the previous layer.
struct LayerWeights {
    LayerNorm attentionNorm;
    LinearLayer query, key, value, mix;
    LayerNorm feedForwardNorm;
    LinearLayer widen, narrow;
};

/// How GPT-2 scores the next token.
struct PredictionWeights {
    LayerNorm norm;
    LinearLayer scores;
};

/// A model's tensors under one set of names.
struct ModelWeights {
    Safetensors file;                 ///< what the tensors point into
    Tensor words;                     ///< vocabulary × d
    Tensor positions;                 ///< positions × d
    std::optional<Tensor> tokenTypes; ///< types × d
    std::vector<LayerWeights> layers;
    std::optional<PredictionWeights> prediction;

    /// Throws an Error if a tensor is missing or its shape is not the one that `config` implies.
    static ModelWeights find(const Safetensors &file, const ModelConfig &config);
};

} // namespace attention
