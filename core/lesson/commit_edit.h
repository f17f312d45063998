#pragma once

#include "core/lesson/references.h"
#include "core/scene/meanings.h"
#include "core/scene/validate.h"

// What the edits of a scene's structure share.
namespace attention {

/// Takes the edited copy only if it is valid, with its references brought up to date. A goal
/// goes with the stage that it was on.
inline void commitEdit(Scene &scene, Scene edited, const Renumbering &renumbering = {}) {
    if (edited.goal && (!goalFits(*edited.goal, edited) ||
                        (stageInfo(edited.goal->stage).perHead && renumbering.head(0) != 0)))
        edited.goal.reset();
    renumberHeadsOff(scene, edited, renumbering);
    validateScene(edited);
    rewriteReferences(scene, edited, renumbering);
    forgetLostMeanings(scene, edited);
    scene = std::move(edited);
}

inline void changeLayers(Scene &scene, const std::function<void(SceneLayer &)> &change) {
    for (int index = 0; index < scene.layerCount(); ++index)
        change(scene.layer(index));
}

/// The first `length` entries of an axis, padded with new ones.
inline Sources resized(int oldLength, int length) {
    Sources sources = unchangedOrder(oldLength);
    sources.resize(length, noEntry);
    return sources;
}

} // namespace attention
