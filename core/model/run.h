#pragma once

#include "core/model/model.h"
#include "core/model/token_memory.h"
#include "core/scene/scene.h"

namespace attention {

struct ModelRun;

/// What the user has changed in a model.
struct Intervention {
    QList<HeadPlace> headsOff; ///< their outputs are 0
    ModelLayer layer;
    /// If given, takes the place of that layer's block: from a run that has come as far as the
    /// block to the stream out of it, tokens × d. Called on the thread that runs the model.
    std::function<Matrix(const ModelRun &)> replacement;
};

/// The tokens of one stack of layers, and what is kept of them.
struct StackRun {
    int firstBlock = 0, endBlock = 0;
    QList<Token> tokens;
    KeptStreams streams; ///< an encoder's has at `endBlock` what it hands to its decoder
    KvCache cache;       ///< for each layer that reads these tokens and caches its keys
};

/// One input's way through a model: all that is needed to show any layer, or to write on.
struct ModelRun {
    ModelPtr model;
    ModelInput input;
    Intervention intervention;
    StackRun encoder; ///< the first or only stack
    StackRun decoder;
    /// Of the whole vocabulary, or of an image's classes. Empty if the model predicts neither.
    std::vector<double> nextProbabilities;
    /// The predicting token's stream into each block of the model, and out of the last; d for each.
    std::vector<float> predictingStreams;
    bool isWhole = false; ///< it did not stop at RunOptions::lastLayer

    const StackRun &queryStack(AttentionKind kind) const {
        return kind == AttentionKind::Encoder ? encoder : decoder;
    }
    const StackRun &keyStack(AttentionKind kind) const {
        return kind == AttentionKind::Decoder ? decoder : encoder;
    }
    /// The stack that predicts, and the token that does: the last, or an image's class token.
    const StackRun &lastStack() const { return decoder.tokens.isEmpty() ? encoder : decoder; }
    int predictingToken() const;

    const QList<Token> &queries(AttentionKind kind = {}) const { return queryStack(kind).tokens; }
    const QList<Token> &keys(AttentionKind kind = {}) const { return keyStack(kind).tokens; }
    /// The residual stream as a block receives it: queries × d.
    Matrix streamInto(ModelLayer layer) const;
    /// What cross-attention reads: the encoder's normalised result, keys × d.
    Matrix context() const;
    /// With any padding hidden.
    Mask mask(ModelLayer layer) const;
    QList<LikelyToken> likeliest(int count) const;
    /// Gives another run the tokens of this one, whatever its decoder would write by itself.
    ModelInput pinnedInput() const;
};

using ModelRunPtr = std::shared_ptr<const ModelRun>;

struct RunOptions {
    /// The pass may stop once the stream into this layer is known, and predict nothing.
    std::optional<ModelLayer> lastLayer;
    /// Asked before each block, on the calling thread.
    std::function<bool()> cancelled;
    /// Any other run. Whatever it has in common with this one is not computed again.
    ModelRunPtr earlier;
    /// An encoder-decoder's own greedy text follows the heads that are off, but not a replacement.
    Intervention intervention;
};

/// The forward pass, on all cores. Returns null if it was cancelled. Throws an Error if the input
/// is empty, of the wrong kind or past the model's context, or the weights are damaged.
ModelRunPtr runModel(const ModelPtr &model, const ModelInput &input,
                     const RunOptions &options = {});

/// The ids of up to `count` more tokens, each chosen from the probabilities after those before. An
/// end token is the last. A decoder without a target starts afresh. Throws an Error if the model
/// predicts no tokens, or its context has no room for them.
std::vector<int> continueText(const ModelPtr &model, ModelInput input, int count,
                              const std::function<int(const std::vector<double> &)> &choose,
                              const RunOptions &options = {});

/// The `count` likeliest of a distribution over the model's vocabulary or classes, with their
/// labels.
QList<LikelyToken> likeliestOf(const Model &model, const std::vector<double> &probabilities,
                               int count);

} // namespace attention
