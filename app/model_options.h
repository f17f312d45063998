#pragma once

#include "app/scene_options.h"

namespace attention {

/// --model, and the options that say what it reads.
SceneOption modelOptions();
/// --off, for a model or any other scene.
SceneOption headsOffOption();

/// Runs the rest of the model on a layer that the scene options have edited, for its prediction.
void predictAgain(ChosenScene &chosen);

} // namespace attention
