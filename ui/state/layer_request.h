#pragma once

#include "core/model/layer_scene.h"

// All the work between a wish for a model's layer and its scene. It is done on a worker.
namespace attention {

/// The passes that lead to one scene. Those that would not differ are the same object.
struct ModelRuns {
    ModelRunPtr untouched; ///< with every head on
    ModelRunPtr shown;     ///< without the heads that are off; the scene is a layer of this one
    ModelRunPtr edited;    ///< through the scene's own numbers; the prediction is this one's
    Prediction prediction;
};

/// Gives a photo as a model wants it. Throws an Error that names the file, if there is one.
using PhotoSource = std::function<QByteArray(const PhotoRecipe &)>;

struct LayerRequest {
    ModelPtr model; ///< if null, `nameOrFolder` is opened
    QString nameOrFolder;
    ModelInput input;
    ModelLayer layer;
    Scene current; ///< the model's layer on show, with the user's work
    ModelRuns earlier;
    /// False if `current` stays, and only its prediction is wanted.
    bool renews = false;
    PhotoSource photo = {};            ///< takes the place of the image
    std::optional<Sampling> draw = {}; ///< of one more token, which follows `earlier`
};

struct LayerAnswer {
    ModelRuns runs;
    Scene scene;            ///< with the user's work and its prediction
    Scene origin;           ///< without that work; only if the request renews
    bool setsAside = false; ///< some of that work does not fit the new tokens or layer
    ModelInput spelled;     ///< the input, with what the model wrote as text
    QString problem;        ///< why the prediction cannot follow the scene; or empty
};

/// Nothing if it was cancelled. Throws an Error if the model cannot read the input.
std::optional<LayerAnswer> answerTo(const LayerRequest &request,
                                    const std::function<bool()> &cancelled);

} // namespace attention
