#pragma once

#include "core/scene/scene.h"

namespace attention {

/// Checks shapes, label counts, limits and options, but not the steps' own scenes. Throws an Error
/// that names the key as the scene file spells it, such as "heads[2].w_k", counting from 1. The key
/// columns of all heads together count as features for the limit, and so do their value columns.
void validateScene(const Scene &scene);

/// The one rule that a change of a value or an option can break: a mask cannot take back weights
/// that are given.
void requireMaskedWeightsZero(const Scene &scene);

} // namespace attention
