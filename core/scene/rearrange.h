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

/// True if the entries of the two axes come and go together, as query and key columns do.
bool areLinked(const Scene &scene, Axis first, Axis second);
/// True for the axes that each head has for itself.
bool isPerHead(Axis axis);
/// The scene's own labels for an axis, which may be empty; null if the axis cannot have any.
QStringList *storedLabels(Scene &scene, Axis axis, int head);
const QStringList *storedLabels(const Scene &scene, Axis axis, int head);
/// Where a head's value columns begin among the columns of all heads.
int firstConcatColumn(const Scene &scene, int head);

/// Rearranges every matrix, label list and custom mask along the axis. New entries get fresh
/// labels and mild values. The lesson is left alone.
void rearrange(Scene &scene, Axis axis, int head, const Sources &sources);
/// The same for another mask, given the scene as it was before. New entries may attend.
void rearrangeMask(Mask &mask, const Scene &before, Axis axis, const Sources &sources);
/// The same for a goal. New entries are free.
void rearrangeGoal(Goal &goal, const Scene &before, Axis axis, int head, const Sources &sources);
/// True unless it is a custom mask of another shape than the scene's weights.
bool maskFits(const Mask &mask, const Scene &scene);

} // namespace attention
