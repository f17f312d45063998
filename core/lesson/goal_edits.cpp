#include "core/lesson/goal_edits.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/graph/snapshot.h"

#include <numeric>

namespace attention {
namespace {

Row presentRow(Scene scene, const Goal &goal, int row) {
    scene.goal.reset();
    const Snapshot snapshot(scene);
    return snapshot.row(snapshot.graph()[regionOf(scene, goal)], row);
}

} // namespace

void suggestGoal(Scene &scene, Stage stage) {
    requireStage(scene, stage, 0);
    const Goal goal = freeGoal(scene, stage);
    if (stage == Stage::Probabilities) { // Each word of the prompt is to foresee the next.
        scene.goal = goal;
        scene.lossCurve = {};
        for (int token = 1; token < scene.queryCount(); ++token)
            setTarget(scene, token - 1,
                      int(scene.language->words.indexOf(scene.group.tokens[token])), 1);
        return;
    }
    const int last = scene.queryCount() - 1;
    const int query = scene.options.mask.kind == Mask::None ? std::min(1, last) : last;
    const Row values =
        presentRow(scene, goal, stage == Stage::Weights ? query : (query + 1) % (last + 1));
    scene.goal = goal;
    scene.lossCurve = {};
    std::optional<int> leastHeard;
    for (int column = 0; column < std::ssize(values); ++column)
        if (stage != Stage::Weights)
            setTarget(scene, query, column, roundShown(values[column], 2));
        else if (scene.allows(query, column) &&
                 (!leastHeard || values[column] < values[*leastHeard]))
            leastHeard = column;
    if (leastHeard)
        setTarget(scene, query, *leastHeard, 0.8);
}

void setTarget(Scene &scene, int row, int column, double value) {
    if (!scene.goal || !scene.goal->target.contains(row, column))
        throw Error(tr("%1 has no such cell").arg("goal"));
    Matrix &target = scene.goal->target;
    const bool ofWeights = scene.goal->stage == Stage::Weights;
    if (isOfShares(scene.goal->stage) && (value < 0 || value > 1))
        throw Error(tr("a weight is from 0 to 1"));
    if (ofWeights && !scene.allows(row, column))
        throw Error(tr("this key is masked, so its weight stays 0"));
    scene.lossCurve = {};
    if (!ofWeights) {
        target.set(row, column, value);
        return;
    }
    Row others = presentRow(scene, *scene.goal, row);
    for (int key = 0; key < target.columns(); ++key) {
        constexpr double crumb = 1e-12; // Keys that all have nothing share alike.
        const double wanted = scene.goal->isFree(row, key) ? others[key] : target(row, key);
        others[key] = key == column || !scene.allows(row, key) ? 0 : std::max(wanted, crumb);
    }
    const double sum = std::accumulate(others.begin(), others.end(), 0.0);
    for (int key = 0; key < target.columns(); ++key)
        target.set(row, key, sum > 0 ? roundShown((1 - value) * others[key] / sum, 9) : 0);
    target.set(row, column, sum > 0 ? value : 1);
}

void freeTargets(Scene &scene, int row) {
    for (int column = 0; scene.goal && scene.goal->target.contains(row, column); ++column)
        scene.goal->target.set(row, column, Goal::free);
    scene.lossCurve = {};
}

void removeGoal(Scene &scene) {
    scene.goal.reset();
    scene.lossCurve = {};
}

} // namespace attention
