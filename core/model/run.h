#pragma once

#include "core/model/head_summary.h"
#include "core/model/model.h"

namespace attention {

/// One text's way through a model: all that is needed to show any layer without running it again.
struct ModelRun {
    ModelPtr model;
    QString text;
    QList<Token> tokens;
    std::vector<Floats> inputs;                   ///< each layer's X, tokens × d
    std::vector<HeadSummary> heads;               ///< layer by layer
    QList<std::pair<QString, double>> nextTokens; ///< GPT-2's ten likeliest, with probabilities
    std::vector<double> nextProbabilities;        ///< of its whole vocabulary

    /// The heads with the highest score first.
    std::vector<HeadSummary> headsBy(HeadPattern pattern) const;
};

using ModelRunPtr = std::shared_ptr<const ModelRun>;

struct RunOptions {
    /// Stop as soon as this layer's X is known, leaving later heads and the next tokens out.
    std::optional<int> lastLayer;
    /// Asked several times in each layer, on the calling thread.
    std::function<bool()> cancelled;
};

/// The forward pass, on all cores. Returns null if it was cancelled. Throws an Error if the text
/// is empty or past the model's context, or the weights are damaged.
ModelRunPtr runModel(const ModelPtr &model, const QString &text, const RunOptions &options = {});

/// The ids of `count` more tokens, each chosen from the probabilities after those before. Throws an
/// Error if the model predicts none, or its context has no room for them.
std::vector<int> continueText(const ModelRun &prompt, int count,
                              const std::function<int(const std::vector<double> &)> &choose);

} // namespace attention
