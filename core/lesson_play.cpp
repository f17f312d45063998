#include "core/lesson_play.h"

#include "core/cell_address.h"
#include "core/edits.h"
#include "core/error.h"
#include "core/figure_catalog.h"
#include "core/inputs.h"
#include "core/limits.h"

#include <cmath>

namespace attention {
namespace {

constexpr int mostRecordedValues = limits::tokens;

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

// The same entries once each token i has become token places[i].
Cell withTokensMoved(const Scene &scene, Cell cell, const Sources &places) {
    const StageInfo &info = stageInfo(cell.stage);
    if (cell.row != Cell::all && areLinked(scene, info.rows, Axis::Queries))
        cell.row = places[cell.row];
    if (cell.column != Cell::all && areLinked(scene, info.columns, Axis::Queries))
        cell.column = places[cell.column];
    return cell;
}

// What to hide for a region that does not resolve, so that its answer stays hidden wherever it now
// is: its whole stage, or failing that every input and so all that is computed.
QList<Cell> regionsAround(const Scene &scene, const QString &address, int head) {
    try {
        const AddressParts parts = splitAddress(scene, address, head);
        const Cell whole(parts.stage, parts.head.value_or(head));
        return whole.existsIn(scene) ? QList{whole} : inputsOf(scene);
    } catch (const Error &) {
        return inputsOf(scene);
    }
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

// The saved token in each place of `shown`, by name and, as names may repeat, by colour.
std::optional<Sources> matchTokens(const Scene &base, const Scene &shown) {
    if (base.queryCount() != shown.queryCount())
        return std::nullopt;
    const auto identity = [](const TokenGroup &group, int token) {
        return std::pair(group.tokens[token], group.colourOf(token));
    };
    QMultiMap<std::pair<QString, int>, int> unused;
    for (int token = base.queryCount() - 1; token >= 0; --token)
        unused.insert(identity(base.group, token), token);
    Sources order;
    for (int token = 0; token < shown.queryCount(); ++token) {
        if (!unused.contains(identity(shown.group, token)))
            return std::nullopt;
        order.push_back(unused.take(identity(shown.group, token)));
    }
    return order;
}

void recordValues(const Scene &base, const Scene &changed, Step &step) {
    for (const Cell &input : inputsOf(base)) {
        const Matrix &old = *inputMatrix(base, input.stage, input.head);
        const Matrix &now = *inputMatrix(changed, input.stage, input.head);
        for (int row = 0; row < now.rows() && !now.sharesDataWith(old); ++row)
            for (int column = 0; column < now.columns(); ++column) {
                if (old(row, column) == now(row, column))
                    continue;
                if (step.changes.values.size() == mostRecordedValues)
                    throw Error(
                        tr("a step can record at most %1 changed numbers").arg(mostRecordedValues));
                const Cell cell(input.stage, input.head, row, column);
                step.changes.values.append({formatCell(base, cell, step.head), now(row, column)});
            }
    }
}

} // namespace

Scene withOptions(Scene scene, const StepChanges &changes) {
    scene.scale = changes.scale.value_or(scene.scale);
    scene.temperature = changes.temperature.value_or(scene.temperature);
    scene.positions = changes.positions.value_or(scene.positions);
    if (changes.mask && maskFits(*changes.mask, scene))
        scene.mask = *changes.mask;
    return scene;
}

std::optional<Sources> tokenOrder(const Scene &base, const Step &step) {
    const Sources unchanged = unchangedOrder(base.queryCount());
    if (step.changes.order.isEmpty())
        return unchanged;
    Sources order;
    for (const QString &token : step.changes.order)
        order.push_back(findIndex(base, Axis::Queries, 0, token).value_or(noEntry));
    Sources sorted = order;
    std::sort(sorted.begin(), sorted.end());
    return sorted == unchanged ? std::optional(order) : std::nullopt;
}

Scene sceneAtStep(const Scene &base, int step) {
    const Step &played = base.lesson.steps[step];
    Scene scene = withOptions(base, played.changes);
    for (const auto &[address, value] : played.changes.values)
        if (const auto cell = findInput(scene, address, played.head))
            setValue(scene, *cell, value);
    if (const auto order = tokenOrder(base, played); order && !played.changes.order.isEmpty())
        rearrange(scene, Axis::Queries, 0, *order);
    return scene;
}

View viewAtStep(const Scene &base, int step, int revealedCount, int decimals) {
    const Step &played = base.lesson.steps[step];
    const Scene scene = withOptions(base, played.changes);
    const int count = base.queryCount();
    const Sources places =
        destinations(tokenOrder(base, played).value_or(unchangedOrder(count)), count);
    View view;
    view.decimals = decimals;
    view.comparison = played.comparison;
    if (hasStage(scene, Stage::Q, played.head))
        view.head = played.head;
    if (hasFigure(scene, view.head, played.page))
        view.figure = played.page;
    if (const auto cell = findRegion(scene, played.select, played.head);
        cell && cell->isSingle() && !(played.selectsAtReveal && revealedCount < played.hide.size()))
        view.selection = withTokensMoved(scene, *cell, places);
    if (const auto cell = findInput(scene, played.slider, played.head))
        view.slider = withTokensMoved(scene, *cell, places);
    if (const auto query = findIndex(scene, Axis::Queries, 0, played.follow))
        view.follow = places[*query];
    for (const QString &address : played.cover + played.hide.mid(std::max(revealedCount, 0)))
        if (const auto region = findRegion(scene, address, played.head))
            view.hidden << withTokensMoved(scene, *region, places);
        else
            view.hidden << regionsAround(scene, address, view.head);
    for (const QString &address : played.hide.mid(0, std::max(revealedCount, 0)))
        if (const auto region = findRegion(scene, address, played.head))
            view.revealed << withTokensMoved(scene, *region, places);
    return view;
}

Scene blendScenes(const Scene &from, const Scene &to, double t) {
    if (t >= 1 || !haveSameLayout(from, to))
        return to;
    t = std::max(t, 0.0);
    Scene blend = to;
    for (const Cell &input : inputsOf(to)) {
        const Matrix &start = *inputMatrix(from, input.stage, input.head);
        const Matrix &end = *inputMatrix(to, input.stage, input.head);
        if (start != end)
            *inputMatrix(blend, input.stage, input.head) =
                Matrix::generate(end.rows(), end.columns(), [&](int row, int column) {
                    return std::lerp(start(row, column), end(row, column), t);
                });
    }
    // Temperature divides, so equal ratios look like equal steps.
    if (from.temperature != to.temperature)
        blend.temperature = std::pow(from.temperature, 1 - t) * std::pow(to.temperature, t);
    return blend;
}

Scene glideStart(const Scene &from, const Scene &to, const Scene &resting) {
    if (!haveSameLayout(from, to) || !haveSameLayout(resting, to))
        return to;
    Scene start = to;
    for (const Cell &input : inputsOf(to)) {
        const Matrix &old = *inputMatrix(from, input.stage, input.head);
        const Matrix &end = *inputMatrix(to, input.stage, input.head);
        const Matrix &rest = *inputMatrix(resting, input.stage, input.head);
        if (end != rest)
            *inputMatrix(start, input.stage, input.head) =
                Matrix::generate(end.rows(), end.columns(), [&](int row, int column) {
                    return (end(row, column) == rest(row, column) ? end : old)(row, column);
                });
    }
    if (to.temperature != resting.temperature)
        start.temperature = from.temperature;
    return start;
}

Step stepFromView(const Scene &base, const Scene &shown, const View &view) {
    const auto order = matchTokens(base, shown);
    const bool reordered = order && *order != unchangedOrder(base.queryCount());
    Scene changed = shown;
    if (reordered)
        rearrange(changed, Axis::Queries, 0, destinations(*order, base.queryCount()));
    if (!order || !haveSameLayout(base, changed))
        throw Error(tr("a step can change numbers, options and the order of tokens, but not add, "
                       "remove or rename anything"));
    Step step{.page = view.figure,
              .head = view.head,
              .comparison = view.comparison,
              .changes = optionChanges(base, changed)};
    recordValues(base, changed, step);
    if (reordered)
        for (const int token : *order)
            step.changes.order << formatIndex(base, Axis::Queries, 0, token);
    const auto addressOf = [&](const std::optional<Cell> &cell) {
        return cell && cell->existsIn(shown)
                   ? formatCell(base, withTokensMoved(base, *cell, *order), view.head)
                   : QString();
    };
    step.select = addressOf(view.selection);
    step.slider = addressOf(view.slider);
    for (const Cell &region : view.hidden)
        step.hide << addressOf(region);
    step.hide.removeAll(QString());
    if (view.follow && *view.follow < base.queryCount())
        step.follow = formatIndex(base, Axis::Queries, 0, (*order)[*view.follow]);
    return step;
}

} // namespace attention
