#include "core/lesson/challenge_search.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/lesson/edits.h"
#include "core/scene/inputs.h"
#include "core/scene/slider_range.h"

#include <cmath>
#include <random>

namespace attention {
namespace {

// A setting of the sliders, and how good it is.
struct Trial {
    Row values;
    double error = HUGE_VAL; ///< the sum of the squared misses
    bool holds = false;
};

class Search {
public:
    Search(const PosedChallenge &challenge, const Scene &from) : m_challenge(challenge) {
        Row values;
        for (const Cell &cell : challenge.movable())
            values.push_back(inputValue(from, cell));
        first = trialAt(values);
    }

    Trial first;
    int trials = 0;

    Scene sceneAt(const Row &values) const {
        Scene scene = m_challenge.start();
        for (int slider = 0; slider < std::ssize(values); ++slider)
            setValue(scene, m_challenge.movable()[slider], values[slider]);
        return scene;
    }

    // What overflows is as bad as can be.
    Trial trialAt(const Row &values) {
        ++trials;
        Trial trial{values};
        failureOf([&] {
            m_last = std::make_shared<Snapshot>(sceneAt(values), m_last.get());
            trial.error = 0;
            for (const auto &[cell, wanted] : m_challenge.targets())
                trial.error += std::pow(m_last->value(cell) - wanted, 2);
            trial.holds = m_challenge.holds(*m_last);
        });
        return trial;
    }

    /// With one slider moved by a share of its range.
    Trial moved(Row values, int slider, double share) {
        const Interval range = m_challenge.range();
        values[slider] = snapped(values[slider] + share * (range.high - range.low), range, false);
        return trialAt(values);
    }

    /// Moves each slider in turn if that helps, and then all of them as far again, which follows a
    /// narrow valley (Hooke and Jeeves).
    Trial improved(const Trial &from, double share) {
        Trial best = from;
        const auto keep = [&](const Trial &trial) {
            const bool isBetter = !best.holds && (trial.holds || trial.error < best.error);
            if (isBetter)
                best = trial;
            return isBetter;
        };
        for (int slider = 0; slider < std::ssize(from.values); ++slider)
            if (!keep(moved(best.values, slider, share)))
                keep(moved(best.values, slider, -share));
        for (bool helps = best.values != from.values; helps;) {
            Row further = best.values;
            for (int slider = 0; slider < std::ssize(further); ++slider)
                further[slider] =
                    snapped(2 * further[slider] - from.values[slider], m_challenge.range(), false);
            helps = keep(trialAt(further));
        }
        return best;
    }

private:
    const PosedChallenge &m_challenge;
    SnapshotPtr m_last;
};

} // namespace

std::optional<Nudge> bestNudge(const PosedChallenge &challenge, const Scene &tried) {
    Search search(challenge, tried);
    std::optional<Nudge> nudge;
    double least = 0.99 * search.first.error;
    for (int slider = 0; slider < challenge.movable().size(); ++slider)
        for (const double share : {0.01, -0.01, 0.06, -0.06, 0.3, -0.3})
            if (const double error = search.moved(search.first.values, slider, share).error;
                error < least) {
                least = error;
                nudge = {challenge.movable()[slider], share > 0};
            }
    return nudge;
}

std::optional<Attempt> findSolution(const PosedChallenge &challenge,
                                    const std::function<bool()> &isCancelled) {
    if (challenge.isCount())
        return Attempt{{countKey, challenge.count()}};
    constexpr int mostTrials = 6000;
    constexpr double widest = 0.25, narrowest = 0.0005;
    Search search(challenge, challenge.start());
    std::mt19937 random(1);
    const Interval range = challenge.range();
    Trial best = search.first;
    for (double share = widest; !best.holds;) {
        if (search.trials > mostTrials || (isCancelled && isCancelled()))
            return std::nullopt;
        const double before = best.error;
        best = search.improved(best, share);
        if (best.error >= 0.99 * before)
            share /= 2;
        if (share < narrowest && !best.holds) { // Stuck, so it starts again somewhere else.
            for (double &value : best.values)
                value = snapped(std::lerp(range.low, range.high, double(random()) / 0x1p32), range,
                                false);
            best = search.trialAt(best.values);
            share = widest;
        }
    }
    return challenge.attemptIn(search.sceneAt(best.values));
}

QList<LessonProblem> unreachableChallenges(const Scene &scene,
                                           const std::function<bool()> &isCancelled) {
    QList<LessonProblem> problems;
    for (int step = 0; step < scene.lesson.steps.size(); ++step)
        if (scene.lesson.steps[step].challenge)
            if (const auto posed = PosedChallenge::of(sceneAtStep(scene, step));
                posed && !findSolution(*posed, isCancelled))
                problems.append({step, tr("no solution was found for the challenge")});
    return problems;
}

QString unreachableSentence(const Scene &scene) {
    QStringList steps;
    for (const LessonProblem &problem : unreachableChallenges(scene))
        steps << QString::number(problem.step + 1);
    return steps.isEmpty()
               ? QString()
               : trn("No solution was found for the {challenge in step|challenges in steps} %1.",
                     steps.size())
                     .arg(joinList(steps));
}

} // namespace attention
