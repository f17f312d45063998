#pragma once

#include "core/scene/rearrange.h"

#include <functional>

namespace attention {

/// Where an edit took each head and each entry of each axis, or `noEntry` for what it removed.
struct Renumbering {
    std::function<int(int head)> head = [](int old) { return old; };
    /// Not asked about the columns of all heads together, which follow from the rest.
    std::function<int(Axis axis, int head, int index)> index = [](Axis, int, int old) {
        return old;
    };
    /// The story speaks of whichever head is on show; this is the one to read its labels in.
    int storyHead = 0;
};

/// Rewrites every address and placeholder in the lesson and story of `after`, which are still those
/// of `before`, so that each means the cell it meant. One whose cell is gone is marked as removed.
/// A label that a step has as a plain word, and nothing has any more, becomes {was Name}.
void rewriteReferences(const Scene &before, Scene &after, const Renumbering &renumbering);

/// A head that is switched off stays so under its new number, in the scene and in its steps.
void renumberHeadsOff(const Scene &before, Scene &after, const Renumbering &renumbering);

} // namespace attention
