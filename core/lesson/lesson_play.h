#pragma once

#include "core/scene/rearrange.h"
#include "core/teach/view.h"

namespace attention {

// From a lesson's steps to scenes and views. Steps count from 0. A step's addresses are read in
// the scene that it starts from, before its `order`; those that do not resolve are skipped, except
// that a region to hide grows to its whole stage.

/// The step's own scene, or else `saved`, which has the lesson.
const Scene &startOf(const Scene &saved, const Step &step);

/// What a step shows. The result's lesson is that one step with nothing left to change, so an edit
/// to the result keeps the step's words and addresses true.
Scene sceneAtStep(const Scene &saved, int step);
Scene sceneAtStep(const Scene &saved, const Step &step);

/// The step's start in the step's layer and order of tokens, with none of its other changes.
Scene restingScene(const Scene &saved, const Step &step);

/// The view of a scene from sceneAtStep, once the first `revealedCount` of its `hide` are revealed.
View viewOfStep(const Scene &shown, int revealedCount);

/// The scene in which a step's addresses are read: its start with the step's options.
Scene withOptions(Scene scene, const StepChanges &changes);

/// The token of `start` in each place; nothing unless the step's `order` names each token once.
std::optional<Sources> tokenOrder(const Scene &start, const Step &step);

/// The step with the addresses of its view read in `after`, where token i of `before` is token
/// places[i].
Step withTokensMoved(Step step, Scene before, Scene after, const Sources &places);

/// The same tokens, and inputs of the same shapes.
bool haveSameLayout(const Scene &first, const Scene &second);

/// The scene a fraction `t` of the way between two: inputs and temperature glide, and the rest is
/// that of `to`. If their layouts differ, simply `to`.
Scene blendScenes(const Scene &from, const Scene &to, double t);

/// Where a glide to `to` starts: at `from`, except that whatever `to` has in common with `resting`
/// is there already. So a step plays its own changes, and not the undoing of the last one's.
Scene glideStart(const Scene &from, const Scene &to, const Scene &resting);

/// The training steps that a step plays on arrival: it goes on from the step before it, if that is
/// on the same run.
Span trainingPlayed(const Scene &saved, int step);
/// A share `t` of the way through those. The first steps do the most, and so take the longest.
Scene sceneInTraining(const Scene &saved, int step, double t);

struct LessonProblem {
    int step = 0;    ///< from 0
    QString message; ///< the step's key and the cause: `select: "Emma" has been removed`

    bool operator==(const LessonProblem &) const = default;
};

/// Throws an Error if the head has no figure of that name. Only the renderer knows the figures.
using FigureCheck = std::function<void(const Scene &, int head, const QString &name)>;

/// Every head, address and placeholder that does not resolve, in the order of the steps; with
/// `checkFigure`, every page too.
QList<LessonProblem> lessonProblems(const Scene &scene, const FigureCheck &checkFigure = {});

} // namespace attention
