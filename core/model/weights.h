#pragma once

#include "core/model/config.h"
#include "core/model/linear_layer.h"

namespace attention {

struct LayerNorm {
    std::vector<float> gain, bias;
};

/// A norm belongs here to the step that follows it. BERT's files give it to the step before, so
/// there `attentionNorm` is the embedding's norm, or the last norm of the previous layer.
struct LayerWeights {
    LayerNorm attentionNorm;
    LinearLayer query, key, value, outputProjection;
    LayerNorm mlpNorm;
    LinearLayer mlpUp, mlpDown;
};

/// How GPT-2 scores the next token.
struct PredictionWeights {
    LayerNorm norm;
    LinearLayer unembedding;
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
