#pragma once

#include "core/model/run.h"
#include "core/scene/scene.h"

// Between a model's run and the scene of one of its layers.
namespace attention {

/// One whole block, whose X is the residual stream. It shares the weights' matrices with any living
/// scene of that block. Its prediction has only `next`. Throws an Error if there is no such layer
/// or its weights are damaged.
Scene layerScene(const ModelRun &run, ModelLayer layer);

/// `untouched` is the same input's run without the user's changes, if there are any.
Prediction predictionOf(const ModelRun &run, const ModelRun *untouched = nullptr);

/// The heads that are off and, if the layer was edited, its block in place of the model's. Throws
/// an Error if the edited layer no longer fits the model.
Intervention interventionOf(const Scene &scene);

/// `edited` on the tokens of `fresh`, the same layer's scene from another run. An edit in a token's
/// row lasts as far as both have the same tokens. Throws as interventionOf does.
Scene withEditsOf(const Scene &fresh, const Scene &edited);

/// `fresh`, any layer's scene from any run, with all in which `current` differs from `untouched`
/// that still fits: its words and options, and within a layer the edits of its numbers.
Scene withUsersWork(const Scene &fresh, Scene current, const Scene &untouched);

/// What is saved of a scene. A running model's layers, the lesson's too, leave out the model's
/// matrices that no edit or step needs, and more of those that were not edited if the file would
/// otherwise be too large. Any other scene is returned whole.
Scene portableScene(const Scene &scene);
/// What to tell the user if it leaves out more for want of room; or empty.
QString lossInSaving(const Scene &scene);

} // namespace attention
