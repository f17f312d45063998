#pragma once

#include "core/scene/cell.h"

#include <cstdint>

// Changes that take a valid scene to a valid scene. Each throws an Error, and leaves the scene as
// it was, if it cannot be done. Changes of structure keep masks, labels and the lesson in step.
namespace attention {

/// The cell must be an input.
void setValue(Scene &scene, const Cell &cell, double value);
/// Turns any mask into a custom one first, and back into a named one when it equals it.
void toggleMasked(Scene &scene, int query, int key);

/// These work on every axis that canResize. Query and key columns grow and move together.
bool canResize(const Scene &scene, Axis axis, int head);
/// Adds a last entry with a fresh label and mild values.
void appendEntry(Scene &scene, Axis axis, int head);
void removeEntry(Scene &scene, Axis axis, int head, int index);
void moveEntry(Scene &scene, Axis axis, int head, int from, int to);
/// What becomes of the glossary's entries that rest on a label which is changed.
enum class Meaning { Forget, Keep };
void renameEntry(Scene &scene, Axis axis, int head, int index, const QString &label,
                 Meaning meaning = Meaning::Forget);

/// Adds a last head shaped like the last one, with other numbers.
void appendHead(Scene &scene);
void removeHead(Scene &scene, int head);

/// Each adds a part with numbers that change nothing at first (zero biases, an identity W_O, a
/// copy of the tokens as context), or takes the part away.
void setBiases(Scene &scene, bool present);
void setOutputWeights(Scene &scene, bool present);
void setCrossAttention(Scene &scene, bool present);

} // namespace attention
