#pragma once

#include "core/model/layer_scene.h"

// What a model is first shown, so that it opens on something worth seeing.
namespace attention {

/// By the model's name; empty for one that reads images.
QString firstText(const QString &name);

struct FirstLook {
    ModelRunPtr run;
    Scene scene;
};
/// Runs the model on `input`, or without one on its first text; a vision model, on its first
/// picture. Nothing if it was cancelled. Throws an Error if the model cannot read the input.
std::optional<FirstLook> firstLookAt(const ModelPtr &model, const std::optional<ModelInput> &input,
                                     const std::function<bool()> &cancelled);

} // namespace attention
