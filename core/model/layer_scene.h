#pragma once

#include "core/model/run.h"
#include "core/scene/scene.h"

namespace attention {

/// One layer's attention, counted from 0: its true X and every head's matrices.
/// Throws an Error if there is no such layer or its weights are damaged.
Scene layerScene(const ModelRun &run, int layer);

/// What is saved of a scene. In a layer that is just as its model gave it, and that no step shows,
/// Q, K and V stand in for X and the model's matrices, which makes the file small. Any other scene
/// is returned whole.
Scene portableScene(const Scene &scene);

} // namespace attention
