#pragma once

#include "core/teach/view.h"

namespace attention {

// From what is on show to a lesson's steps. A step holds only its differences from the scene that
// it starts from, if numbers, options and an order of tokens can say them. Otherwise it gets a
// scene of its own. Either way sceneAtStep gives back what was on show.

/// The step of `shown`, a scene from sceneAtStep that may have been edited since, for the lesson of
/// `saved`. `start` is the step's own scene so far, if it had one.
Step recordStep(const Scene &saved, const SharedScene &start, const Scene &shown);

/// A step that named its order of tokens goes on doing so, even while the scene's is the same.
void replaceStep(Scene &saved, int index, Step step);

/// A step without words that shows `view` of `shown`; what is hidden is revealed click by click.
/// `pinned` is the scene that the view compares with, if any.
Step stepFromView(const Scene &saved, Scene shown, const View &view, const SharedScene &start = {},
                  const Scene *pinned = nullptr);

/// `next` with the lesson of `current`, whose steps go on showing what they show now.
Scene withStepsAsTheyAre(Scene next, const Scene &current);

} // namespace attention
