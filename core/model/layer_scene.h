#pragma once

#include "core/model/run.h"
#include "core/scene.h"

namespace attention {

/// One layer's attention, counted from 0: its true X and every head's matrices.
/// Throws an Error if there is no such layer or its weights are damaged.
Scene layerScene(const ModelRun &run, int layer);

/// What is saved of a model's scene: Q, K and V stand in for X and the model's own matrices, so
/// the file is small and opens without the model. Any other scene is returned as it is.
Scene portableScene(const Scene &scene);

} // namespace attention
