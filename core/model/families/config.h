#pragma once

#include "core/kernels/panel.h"
#include "core/scene/model_input.h"

#include <QStringList>

namespace attention {

/// What config.json says about a model's shape and arithmetic.
struct ModelConfig {
    enum Family { Gpt2, Bert, Llama, T5, Vit };
    Family family = Gpt2;
    QString type; ///< `model_type`, which tells a family's members apart

    int layers = 0;
    int decoderLayers = 0; ///< of an encoder-decoder
    int heads = 0;
    int keyGroups = 0;  ///< neighbouring heads share the keys and values of one group
    int width = 0;      ///< d, the features of a token
    int headWidth = 0;  ///< d_k and d_v
    int innerWidth = 0; ///< of the feed-forward step
    int positions = 0;

    bool rmsNorm = false;
    bool postNorm = false; ///< a norm follows each step's residual sum, and none comes before it
    float epsilon = 0;
    kernels::Activation activation = kernels::Activation::Relu;
    bool gated = false;
    bool attentionBias = true;

    bool causal = false; ///< of the first stack; a decoder always is
    QList<int> windows;  ///< empty, or for each layer how many keys a query sees; 0 for all
    bool scalesByWidth = true;
    bool scalesByLayer = false;
    double ropeBase = 0;    ///< 0 without RoPE
    int firstPosition = 0;  ///< if above 0, padding has the position before it and is not counted
    int buckets = 0;        ///< of distances, each with its own bias on the scores
    int bucketDistance = 0; ///< from which all share the last bucket

    int patchSide = 0; ///< in pixels, for a model that reads images
    int imageSide = 0; ///< that its positions were learnt for
    int patchRows = 0, patchColumns = 0;
    QStringList classes;

    bool tiedEmbeddings = true; ///< the word embedding also scores the next token
    int startToken = 0;         ///< a decoder's first
    QList<int> endTokens;
    QString tokenizerClass; ///< empty unless the file names one

    /// Throws an Error if the file is damaged or the architecture is not supported.
    static ModelConfig parse(const QByteArray &json);

    bool isEncoderDecoder() const { return decoderLayers > 0; }
    bool readsImages() const { return patchSide > 0; }
    /// Whether an attention's keys and values stay as they are when a token is added to its
    /// queries.
    bool cachesKeys(AttentionKind kind) const { return causal || kind != AttentionKind::Encoder; }
    /// The most tokens that a text may have.
    int context() const;
    /// What the scores of a layer (from 0) are divided by.
    double divisor(int layer) const;
    int keyGroupOf(int head) const { return head / (heads / keyGroups); }
    /// How far back and forth a query sees, padding aside.
    kernels::MaskView window(ModelLayer layer) const;

    int layerCount(AttentionKind kind = {}) const {
        return kind == AttentionKind::Encoder ? layers : decoderLayers;
    }
    /// Blocks are numbered as they run. A decoder's layer has two: self-attention, then cross.
    int blockCount() const { return layers + 2 * decoderLayers; }
    int blockOf(ModelLayer layer) const;
    ModelLayer layerOf(int block) const;
};

} // namespace attention
