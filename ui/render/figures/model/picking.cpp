#include "ui/render/figures/model/picking.h"

#include "core/base/ranking.h"
#include "core/teach/pooled_weights.h"

namespace attention {
namespace {

int tokenAfter(const std::vector<TextUnit> &units, int token, int steps) {
    return units[std::clamp(unitOf(units, token) + steps, 0, int(units.size()) - 1)].tokens.first;
}

// The tokens that are no patches stand before the first patch.
int patchAfter(const Scene &scene, int token, QPoint step) {
    const int columns = scene.model->patches.columns, rows = scene.model->patches.rows;
    const int first = scene.keyCount() - rows * columns, patch = token - first;
    if (patch < 0 || (patch == 0 && step.x() + step.y() < 0))
        return std::clamp(token + step.x() + step.y(), 0, first);
    return first + std::clamp(patch / columns + step.y(), 0, rows - 1) * columns +
           std::clamp(patch % columns + step.x(), 0, columns - 1);
}

} // namespace

void pick(View &view, const Cell &cell) {
    const bool isQuery = cell.row != Cell::all && !cell.isSingle();
    view.follow = isQuery ? std::optional(cell.row) : std::nullopt;
    view.selection = cell.isSingle() ? std::optional(cell) : std::nullopt;
}

Cell pickAfterStep(const Frame &frame, QPoint step) {
    const Scene &scene = frame.scene();
    const View &view = frame.view();
    const Cell row(Stage::Weights, view.head, frame.focusedQuery());
    const bool hasPair = view.selection && view.selection->stage == Stage::Weights;
    if (view.figure == "image")
        return hasPair ? row.at(row.row, patchAfter(scene, view.selection->column, step))
                       : row.at(patchAfter(scene, row.row, step));
    const bool wholeWords = view.framing.pooling.wholeWords;
    const std::vector<TextUnit> queries = textUnits(scene, scene.group, wholeWords);
    if (!hasPair)
        return row.at(tokenAfter(queries, row.row, step.x() + step.y()));
    const QPoint move = view.framing.queriesInColumns ? step.transposed() : step;
    return row.at(tokenAfter(queries, row.row, move.y()),
                  tokenAfter(textUnits(scene, scene.keyGroup(), wholeWords), view.selection->column,
                             move.x()));
}

Cell strongestPair(const Frame &frame) {
    const PooledWeights weights(frame.snapshot(), frame.head(), frame.view().framing.pooling);
    const int query = unitOf(weights.queries(), frame.focusedQuery());
    const Cell row(Stage::Weights, frame.head(), query);
    const bool isHidden = std::ranges::any_of(
        weights.hiddenIn(frame), [&](const Cell &region) { return region.overlaps(row); });
    const int key = isHidden ? 0 : strongest(Values{weights.matrix()}.row(query), 1).front();
    return weights.cellOf(query, key);
}

} // namespace attention
