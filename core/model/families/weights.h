#pragma once

#include "core/model/families/config.h"
#include "core/model/families/linear_layer.h"

namespace attention {

struct NormWeights {
    std::vector<float> gain; ///< empty if there is no such norm
    std::vector<float> bias; ///< empty in an RMS norm
};

/// One block: attention, then a feed-forward step. What a family lacks is empty.
struct LayerWeights {
    NormWeights attentionNorm;
    LinearLayer query, key, value, outputProjection;
    NormWeights mlpNorm;
    LinearLayer mlpUp, mlpDown, mlpGate;
    NormWeights queryNorm, keyNorm;              ///< of each head's d_k columns, before RoPE
    std::vector<float> attentionScale, mlpScale; ///< on each step's result, before its sum

    bool hasFeedForward() const { return mlpUp.outputs > 0; }
};

/// How the last layer's result scores the next token, or an image's class.
struct PredictionWeights {
    NormWeights norm;
    LinearLayer unembedding;
};

/// What each head of a stack adds to a score, by how far the query is past the key.
struct DistanceBias {
    static constexpr int reach = 4096 + 64; ///< the most tokens, and a panel's padding

    std::vector<float> values; ///< heads × 2 reach, or empty

    /// May be indexed from −reach up to reach.
    const float *ofHead(int head) const { return &values[std::size_t(2 * head + 1) * reach]; }
};

/// A model's tensors under one set of names.
struct ModelWeights {
    Safetensors file;                 ///< what the tensors point into
    Tensor words;                     ///< vocabulary × d
    std::optional<Tensor> positions;  ///< positions × d
    std::optional<Tensor> tokenTypes; ///< types × d
    NormWeights embeddingNorm;
    LinearLayer patchProjection;
    std::vector<float> patchPlaces; ///< tokens × d: the positions, and the class token in the first
    std::vector<LayerWeights> blocks;
    NormWeights encoderNorm; ///< of what an encoder hands to its decoder
    DistanceBias encoderBias, decoderBias;
    std::optional<PredictionWeights> prediction;
};

} // namespace attention
