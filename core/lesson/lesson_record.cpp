#include "core/lesson/lesson_record.h"

#include "core/base/limits.h"
#include "core/graph/cell_address.h"
#include "core/lesson/lesson_play.h"
#include "core/scene/inputs.h"

namespace attention {
namespace {

constexpr int mostRecordedValues = limits::tokens;

// The token of `start` in each place of `shown`, by name and, as names may repeat, by colour.
std::optional<Sources> matchTokens(const Scene &start, const Scene &shown) {
    if (start.queryCount() != shown.queryCount())
        return std::nullopt;
    const auto identity = [](const TokenGroup &group, int token) {
        return std::pair(group.tokens[token], group.colourOf(token));
    };
    QMultiMap<std::pair<QString, int>, int> unused;
    for (int token = start.queryCount() - 1; token >= 0; --token)
        unused.insert(identity(start.group, token), token);
    Sources order;
    for (int token = 0; token < shown.queryCount(); ++token) {
        if (!unused.contains(identity(shown.group, token)))
            return std::nullopt;
        order.push_back(unused.take(identity(shown.group, token)));
    }
    return order;
}

// False if there are too many.
bool recordValues(const Scene &start, const Scene &changed, Step &step) {
    for (const Cell &input : inputsOf(start)) {
        const Matrix &old = *inputMatrix(start, input);
        const Matrix &now = *inputMatrix(changed, input);
        for (int row = 0; row < now.rows() && !now.sharesDataWith(old); ++row)
            for (int column = 0; column < now.columns(); ++column) {
                if (old(row, column) == now(row, column))
                    continue;
                if (step.changes.values.size() == mostRecordedValues)
                    return false;
                const Cell cell(input.stage, input.head, row, column, input.layer);
                step.changes.values.append({formatCell(start, cell, step.head), now(row, column)});
            }
    }
    return true;
}

// The step of `shown` as changes to `start`, if they can say all that differs.
std::optional<Step> asChanges(const Scene &start, const Scene &shown) {
    const auto order = matchTokens(start, shown);
    if (!order)
        return std::nullopt;
    Step step = shown.lesson.steps.first();
    Scene changed = shown;
    const bool reordered = *order != unchangedOrder(start.queryCount());
    if (reordered) {
        rearrange(changed, Axis::Queries, 0, destinations(*order, start.queryCount()));
        step = withTokensMoved(step, shown, changed, *order);
    }
    step.changes = {.options = optionChanges(start.options, changed.options)};
    if (changed.decimals != start.decimals)
        step.changes.decimals = changed.decimals;
    if (changed.training.rate != start.training.rate)
        step.changes.rate = changed.training.rate;
    // A run is kept as its number of steps, if taking them again comes to the same.
    if (const int steps = changed.lossCurve.steps - start.lossCurve.steps;
        steps > 0 && !reordered) {
        step.changes.trained = steps;
    } else {
        Scene unchanged = start;
        unchanged.options.layerNumber = changed.options.layerNumber;
        if (!haveSameLayout(unchanged, changed) || !recordValues(unchanged, changed, step))
            return std::nullopt;
    }
    for (const int token : reordered ? *order : Sources())
        step.changes.order << formatIndex(start, Axis::Queries, 0, token);
    return SharedScene(sceneAtStep(start, step)) == SharedScene(shown) ? std::optional(step)
                                                                       : std::nullopt;
}

} // namespace

Step recordStep(const Scene &saved, const SharedScene &start, const Scene &shown) {
    const Step &own = shown.lesson.steps.first();
    const std::optional<Step> changes = asChanges(start ? *start : saved, shown);
    Step step = changes.value_or(own);
    step.scene = changes ? start : SharedScene(shown);
    if (own.changes.decimals)
        step.changes.decimals = shown.decimals;
    if (!changes && step.comparison != Comparison::Off && !step.against)
        step.against = SharedScene(start ? *start : saved);
    return step;
}

void replaceStep(Scene &saved, int index, Step step) {
    Step &old = saved.lesson.steps[index];
    if (!step.scene && step.changes.order.isEmpty() && !old.changes.order.isEmpty())
        for (int token = 0; token < saved.queryCount(); ++token)
            step.changes.order << formatIndex(saved, Axis::Queries, 0, token);
    old = std::move(step);
}

Step stepFromView(const Scene &saved, Scene shown, const View &view, const SharedScene &start,
                  const Scene *pinned) {
    const auto addressOf = [&](const std::optional<Cell> &cell) {
        return cell && hasCell(shown, *cell) ? formatCell(shown, *cell, view.head) : QString();
    };
    Step step{.page = view.figure,
              .head = view.head,
              .select = addressOf(view.selection),
              .slider = addressOf(view.slider),
              .comparison = view.comparison,
              .changes = {.decimals = shown.decimals},
              .framing = view.framing};
    if (view.follow && *view.follow < shown.queryCount())
        step.follow = formatIndex(shown, Axis::Queries, 0, *view.follow);
    for (const Cell &region : view.hidden)
        step.hide << addressOf(region);
    step.hide.removeAll(QString());
    shown.lesson.steps = {step};

    step = recordStep(saved, start, shown);
    if (!pinned || SharedScene(restingScene(saved, step)) == SharedScene(*pinned))
        return step;
    // A comparison is about two sets of numbers, so the step keeps both.
    return recordStep(saved, SharedScene(*pinned), shown);
}

Scene withStepsAsTheyAre(Scene next, const Scene &current) {
    const SharedScene old(current), now(next);
    next.lesson = current.lesson;
    for (Step &step : next.lesson.steps) {
        if (!step.scene)
            step.scene = old;
        if (step.scene == now)
            step.scene = {};
    }
    return next;
}

} // namespace attention
