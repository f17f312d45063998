#pragma once

#include "core/kernels/linear.h"
#include "core/scene/options.h"

#include <QString>

namespace attention {

/// What config.json says about a model's shape and arithmetic.
struct ModelConfig {
    enum Family { Gpt2, Bert };
    Family family = Gpt2;
    int layers = 0;
    int heads = 0;
    int width = 0;      ///< d, the features of a token
    int innerWidth = 0; ///< of the feed-forward step
    int positions = 0;
    float epsilon = 0;
    kernels::Activation activation = kernels::Activation::None;
    bool scalesByWidth = true;
    bool scalesByLayer = false;
    bool tiedEmbeddings = true; ///< the word embedding also scores the next token
    bool causal = false;
    QString tokenizerClass; ///< empty unless the file names one

    /// Throws an Error if the file is damaged or the architecture is not supported.
    static ModelConfig parse(const QByteArray &json);

    int headWidth() const { return width / heads; }
    /// The most tokens that a text may have.
    int context() const;
    /// What the scores of a layer (from 0) are divided by.
    double divisor(int layer) const;
    Mask mask() const { return {causal ? Mask::Causal : Mask::None}; }
};

} // namespace attention
