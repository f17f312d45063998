#pragma once

#include "core/rearrange.h"
#include "core/view.h"

// From a lesson's steps to scenes and views, and back. Steps count from 0. A step's addresses are
// read in the saved scene, before its `order`; those that do not resolve are skipped, except
// that a region to hide grows to its whole stage.
namespace attention {

/// The saved scene with the step's changes.
Scene sceneAtStep(const Scene &base, int step);
/// What the step shows of sceneAtStep, once the first `revealedCount` of its `hide` are revealed.
View viewAtStep(const Scene &base, int step, int revealedCount, int decimals);
/// The scene a fraction `t` of the way between two: inputs and temperature glide, and the rest is
/// that of `to`. If their tokens or shapes differ, simply `to`.
Scene blendScenes(const Scene &from, const Scene &to, double t);
/// Where a glide to `to` starts: at `from`, except that whatever `to` has in common with `resting`
/// is there already. So a step plays its own changes, and not the undoing of the last one's.
Scene glideStart(const Scene &from, const Scene &to, const Scene &resting);
/// A step without words that shows `view` of `shown`; what is hidden is revealed click by click.
/// Throws an Error if `shown` differs from `base` by more than values, options and token order.
Step stepFromView(const Scene &base, const Scene &shown, const View &view);

/// The scene in which a step's addresses are read: the saved one with the step's options.
Scene withOptions(Scene scene, const StepChanges &changes);
/// The saved token in each place; nothing unless the step's `order` names each token once.
std::optional<Sources> tokenOrder(const Scene &base, const Step &step);

struct LessonProblem {
    int step = 0;    ///< from 0
    QString message; ///< the step's key and the cause: `select: "Emma" has been removed`

    bool operator==(const LessonProblem &) const = default;
};
/// Every page, head, address and placeholder that does not resolve, in the order of the steps.
QList<LessonProblem> lessonProblems(const Scene &scene);

} // namespace attention
