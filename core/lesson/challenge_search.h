#pragma once

#include "core/lesson/challenge.h"
#include "core/lesson/lesson_play.h"

// Trying a challenge's sliders as a student would, for a hint or to see whether it can be done.
namespace attention {

struct Nudge {
    Cell input;
    bool isUp = false;
};

/// The one slider that brings `tried` nearest to the targets; nothing if none helps alone.
std::optional<Nudge> bestNudge(const PosedChallenge &challenge, const Scene &tried);

/// Values on the sliders' steps that solve it. The search is bounded and repeatable, so finding
/// none does not prove that there is none.
std::optional<Attempt> findSolution(const PosedChallenge &challenge,
                                    const std::function<bool()> &isCancelled = {});

/// The steps whose challenge has no solution that the search finds, as after an edit of the scene.
QList<LessonProblem> unreachableChallenges(const Scene &scene,
                                           const std::function<bool()> &isCancelled = {});
/// Names those steps; empty if there are none.
QString unreachableSentence(const Scene &scene);

} // namespace attention
