#pragma once

#include "core/lesson/challenge.h"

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

} // namespace attention
