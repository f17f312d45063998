#pragma once

#include "app/scene_options.h"

namespace attention {

/// --load, and the options that say how to read its files.
SceneOption loadOptions();
/// Whether --layer is about an array of attention weights.
bool loadsAttentionWeights(const Arguments &arguments);

} // namespace attention
