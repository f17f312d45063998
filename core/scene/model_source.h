#pragma once

#include "core/scene/layer.h"
#include "core/scene/lesson.h"
#include "core/scene/model_input.h"
#include "core/scene/model_sizes.h"

// What a scene that is a layer of a pretrained model knows of that model.
namespace attention {

/// A token that may come next, or a class that a picture may show.
struct LikelyToken {
    QString label;
    double probability = 0;
    int id = -1; ///< in the model's vocabulary; −1 if unknown

    bool operator==(const LikelyToken &) const = default;
};

/// What a whole model makes of its input.
struct Prediction {
    QList<LikelyToken> next; ///< likeliest first
    /// After an edit or with heads off: the untouched model's likeliest token, and then each of
    /// `next` with the probability that it had there. Otherwise empty.
    QList<LikelyToken> before;
    QList<LikelyToken> byLayer; ///< the likeliest if the model ended after each layer; or empty

    // These two are not compared. A file keeps the first, with its small values grouped.
    std::shared_ptr<const std::vector<double>>
        sorted;          ///< all probabilities, largest first; or null
    SharedScene madeFor; ///< the layer that it came from, if not the one that the model gave

    bool operator==(const Prediction &other) const;
};

/// How a picture is cut into patches, which are the last tokens, row by row.
struct PatchGrid {
    int rows = 0, columns = 0;

    int count() const { return rows * columns; }
    bool operator==(const PatchGrid &) const = default;
};

/// Where a scene taken from a pretrained model came from, and what the whole model made of it.
struct ModelSource {
    QString name;
    ModelInput input;
    ModelLayer layer;
    int head = 0; ///< the one to open on, from 0
    bool isEncoderDecoder = false;
    std::optional<ModelSizes> sizes;        ///< of the stack that the layer is in
    int cachedLayers = 0, cachedTokens = 0; ///< of the KV cache; 0 if the model does not write
    PatchGrid patches;                      ///< of `input.image`
    Prediction prediction;

    // A file holds none of the rest, and they are not compared.

    /// The layer as the model gave it, which tells whether it was edited since. None if unknown.
    SharedScene given;
    bool isRunning = false; ///< `given` came from the model itself, and not from a file
    std::shared_ptr<const SceneLayer> weights; ///< while one scene has them, the next shares them

    /// "gpt2, layer 5", or "t5-small, cross-attention, layer 2".
    QString title() const;
    bool operator==(const ModelSource &other) const;
};

/// True for a model's layer whose inputs and options are still those that the model gave,
/// whichever heads are off.
bool isAsModelGave(const Scene &scene);
/// True if a model's next tokens follow from the layer as it is now, with these heads off.
bool isPredictionCurrent(const Scene &scene);
/// Gives a model's layer the prediction that follows from it as it is now.
void setPrediction(Scene &scene, Prediction prediction);

} // namespace attention
