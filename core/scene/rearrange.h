#pragma once

#include "core/scene/stage.h"

namespace attention {

/// A new order for an axis: entry i is the old entry sources[i], or a new one where that is
/// `noEntry`. Old entries that are left out are dropped.
using Sources = std::vector<int>;
inline constexpr int noEntry = -1;

Sources unchangedOrder(int length);
/// The other direction: where each of `oldLength` entries ends up, or `noEntry`.
Sources destinations(const Sources &sources, int oldLength);

/// Rearranges every matrix, label list and custom mask along the axis. New entries get fresh
/// labels and mild values. The lesson is left alone.
void rearrange(Scene &scene, Axis axis, int head, const Sources &sources);
/// The same for another mask, given the scene as it was before. New entries may attend.
void rearrangeMask(Mask &mask, const Scene &before, Axis axis, const Sources &sources);
/// True unless it is a custom mask of another shape than the scene's weights.
bool maskFits(const Mask &mask, const Scene &scene);

} // namespace attention
