#pragma once

#include "core/scene.h"

namespace attention {

/// Checks shapes, label counts, limits and options. Throws an Error that names the key as the
/// scene file spells it, such as "heads[2].w_k".
void validateScene(const Scene &scene);

} // namespace attention
