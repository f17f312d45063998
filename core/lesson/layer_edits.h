#pragma once

#include "core/scene/scene.h"

// Edits of what surrounds attention. Like those of edits.h, each takes a valid scene to a valid
// one, or throws an Error and leaves it as it was. They change every layer alike.
namespace attention {

/// A new block has a seeded feed-forward step. It brings a W_O if the heads' outputs are not as
/// wide as X.
void setBlock(Scene &scene, bool present);
/// A new gate has seeded numbers.
void setGate(Scene &scene, bool present);
/// Gains of 1 for both norms, and for LayerNorm biases of 0.
void setNormWeights(Scene &scene, bool present);
/// An RMS norm of each head's queries and keys, with gains of 1.
void setHeadNorms(Scene &scene, bool present);
/// A bias of 0 for each score of each head.
void setScoreBiases(Scene &scene, bool present);

/// Adds a last layer, which starts as a copy of the one before it, and shows it.
void appendLayer(Scene &scene);
/// Removes the layer on show.
void removeLayer(Scene &scene);

/// How many heads have keys and values of their own.
int keyGroupCount(const Scene &scene);
/// Divides the heads, in order, into groups that each share the keys and values that their first
/// head reads now.
void setKeyGroups(Scene &scene, int groups);

} // namespace attention
