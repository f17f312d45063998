#include "core/lesson/lesson_play.h"

#include "core/base/error.h"
#include "core/graph/cell_address.h"
#include "core/graph/training.h"
#include "core/lesson/edits.h"
#include "core/lesson/references.h"
#include "core/scene/inputs.h"

#include <cmath>

namespace attention {
namespace {

std::optional<Cell> findRegion(const Scene &scene, const QString &address, int head) {
    if (address.isEmpty())
        return std::nullopt;
    try {
        return parseRegion(scene, address, head);
    } catch (const Error &) {
        return std::nullopt;
    }
}

std::optional<Cell> findInput(const Scene &scene, const QString &address, int head) {
    const auto cell = findRegion(scene, address, head);
    return cell && cell->isSingle() && cell->isInputOf(scene) ? cell : std::nullopt;
}

// What to hide for a region that does not resolve, so that its answer stays hidden wherever it now
// is: its whole stage, or failing that every input and so all that is computed.
QList<Cell> regionsAround(const Scene &scene, const QString &address, int head) {
    try {
        const AddressParts parts = splitAddress(scene, address, head);
        const Cell whole(parts.stage, parts.head.value_or(head), Cell::all, Cell::all,
                         parts.layer ? *parts.layer - scene.shownLayer() : 0);
        return hasCell(scene, whole) ? QList{whole} : inputsOf(scene);
    } catch (const Error &) {
        return inputsOf(scene);
    }
}

} // namespace

Scene withOptions(Scene scene, const StepChanges &changes) {
    const Mask own = scene.options.mask;
    scene.options = withChanges(scene.options, changes.options);
    if (!maskFits(scene.options.mask, scene))
        scene.options.mask = own;
    scene.options.layerNumber = scene.shownLayer() + 1; // The step's may have been removed.
    scene.decimals = changes.decimals.value_or(scene.decimals);
    scene.training.rate = changes.rate.value_or(scene.training.rate);
    return scene;
}

std::optional<Sources> tokenOrder(const Scene &start, const Step &step) {
    const Sources unchanged = unchangedOrder(start.queryCount());
    if (step.changes.order.isEmpty())
        return unchanged;
    Sources order;
    for (const QString &token : step.changes.order)
        order.push_back(findIndex(start, Axis::Queries, 0, token).value_or(noEntry));
    Sources sorted = order;
    std::sort(sorted.begin(), sorted.end());
    return sorted == unchanged ? std::optional(order) : std::nullopt;
}

const Scene &startOf(const Scene &saved, const Step &step) {
    return step.scene ? *step.scene : saved;
}

Step withTokensMoved(Step step, Scene before, Scene after, const Sources &places) {
    // Placeholders count the tokens as they are shown, so the words stay out of it.
    Step cells = step.withContentOf({});
    cells.changes = {};
    cells.scene = {};
    before.lesson.steps = after.lesson.steps = {cells};
    rewriteReferences(before, after, {.index = [&](Axis axis, int, int index) {
                          return areLinked(before, axis, Axis::Queries) ? places[index] : index;
                      }});
    const Step &moved = after.lesson.steps.first();
    std::tie(step.select, step.follow, step.slider, step.hide, step.cover) =
        std::tie(moved.select, moved.follow, moved.slider, moved.hide, moved.cover);
    step.challenge = moved.challenge;
    return step;
}

Scene sceneAtStep(const Scene &saved, int step) {
    return sceneAtStep(saved, saved.lesson.steps[step]);
}

Scene sceneAtStep(const Scene &saved, const Step &step) {
    const Scene &start = startOf(saved, step);
    Scene scene = withOptions(start, step.changes);
    for (const auto &[address, value] : step.changes.values)
        if (const auto cell = findInput(scene, address, step.head))
            setValue(scene, *cell, value);

    scene = trained(scene, step.changes.trained);

    Step shown = step;
    if (const auto order = tokenOrder(start, step); order && !step.changes.order.isEmpty()) {
        rearrange(scene, Axis::Queries, 0, *order);
        shown = withTokensMoved(step, start, scene, destinations(*order, start.queryCount()));
    }
    shown.changes = {.decimals = step.changes.decimals};
    shown.scene = {};
    scene.lesson = {{}, {shown}};
    return scene;
}

Scene restingScene(const Scene &saved, const Step &step) {
    const StepChanges kept{.options = {.layerNumber = step.changes.options.layerNumber},
                           .order = step.changes.order};
    Scene scene = sceneAtStep(saved, Step{.changes = kept, .scene = step.scene});
    scene.lesson = {};
    return scene;
}

View viewOfStep(const Scene &shown, int revealedCount) {
    const Step &step = shown.lesson.steps.first();
    View view{.figure = step.isCard() ? Step().page : step.page,
              .decimals = shown.decimals,
              .comparison = step.comparison,
              .framing = step.framing};
    if (hasStage(shown, Stage::Weights, step.head))
        view.head = step.head;
    if (const auto cell = findRegion(shown, step.select, step.head);
        cell && cell->isSingle() && (!step.selectsAtReveal || revealedCount >= step.hide.size()))
        view.selection = cell;
    view.slider = findInput(shown, step.slider, step.head);
    view.follow = findIndex(shown, Axis::Queries, 0, step.follow);
    const auto regionsOf = [&](const QStringList &addresses) {
        QList<Cell> regions;
        for (const QString &address : addresses)
            if (const auto region = findRegion(shown, address, step.head))
                regions << *region;
            else
                regions << regionsAround(shown, address, view.head);
        return regions;
    };
    view.covered = regionsOf(step.cover);
    view.hidden = view.covered + regionsOf(step.hide.mid(revealedCount));
    if (!step.motion.isEmpty())
        view.progress = step.motion.value(revealedCount, step.motion.last());
    for (const QString &address : step.hide.mid(0, revealedCount))
        if (const auto region = findRegion(shown, address, step.head))
            view.revealed << *region;
    return view;
}

bool haveSameLayout(const Scene &first, const Scene &second) {
    const QList<Cell> inputs = inputsOf(first);
    return first.group.tokens == second.group.tokens &&
           first.keyGroup().tokens == second.keyGroup().tokens && inputs == inputsOf(second) &&
           std::all_of(inputs.begin(), inputs.end(), [&](const Cell &input) {
               return shapeOf(first, input.stage, input.head) ==
                      shapeOf(second, input.stage, input.head);
           });
}

Scene blendScenes(const Scene &from, const Scene &to, double t) {
    if (t >= 1 || !haveSameLayout(from, to))
        return to;
    t = std::max(t, 0.0);
    Scene blend = to;
    for (const Cell &input : inputsOf(to)) {
        const Matrix &start = *inputMatrix(from, input);
        const Matrix &end = *inputMatrix(to, input);
        if (start != end)
            *inputMatrix(blend, input) =
                Matrix::generate(end.rows(), end.columns(), [&](int row, int column) {
                    return std::lerp(start(row, column), end(row, column), t);
                });
    }
    // Temperature divides, so equal ratios look like equal steps.
    if (from.options.temperature != to.options.temperature)
        blend.options.temperature =
            std::pow(from.options.temperature, 1 - t) * std::pow(to.options.temperature, t);
    return blend;
}

Scene glideStart(const Scene &from, const Scene &to, const Scene &resting) {
    if (!haveSameLayout(from, to) || !haveSameLayout(resting, to))
        return to;
    Scene start = to;
    for (const Cell &input : inputsOf(to)) {
        const Matrix &old = *inputMatrix(from, input);
        const Matrix &end = *inputMatrix(to, input);
        const Matrix &rest = *inputMatrix(resting, input);
        if (end != rest)
            *inputMatrix(start, input) =
                Matrix::generate(end.rows(), end.columns(), [&](int row, int column) {
                    return (end(row, column) == rest(row, column) ? end : old)(row, column);
                });
    }
    if (to.options.temperature != resting.options.temperature)
        start.options.temperature = from.options.temperature;
    return start;
}

Span trainingPlayed(const Scene &saved, int step) {
    const Step &own = saved.lesson.steps[step];
    const int last = own.changes.trained;
    const Step &before = saved.lesson.steps[std::max(step - 1, 0)];
    const auto runOf = [&](const Step &one) {
        OptionChanges options = one.changes.options;
        options.layerNumber.reset();
        return std::tuple(essenceOfRun(startOf(saved, one)), one.changes.values, options,
                          one.changes.rate);
    };
    const bool goesOn = step > 0 && runOf(before) == runOf(own);
    const int first = goesOn ? std::min(before.changes.trained, last) : 0;
    return {first, last - first};
}

Scene sceneInTraining(const Scene &saved, int step, double t) {
    constexpr double slowSteps = 8;
    const Span played = trainingPlayed(saved, step);
    const double taken = slowSteps * (std::pow(1 + played.count / slowSteps, t) - 1);
    const auto after = [&](int steps) {
        Step partly = saved.lesson.steps[step];
        partly.changes.trained = played.first + std::min(steps, played.count);
        return sceneAtStep(saved, partly);
    };
    if (taken == 0 || taken > slowSteps)
        return after(int(taken));
    const Scene from = after(int(taken));
    Scene between = blendScenes(from, after(int(taken) + 1), taken - std::floor(taken));
    between.lossCurve = from.lossCurve;
    return between;
}

} // namespace attention
