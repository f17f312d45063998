#include "core/graph/single_rows.h"

#include "core/ops/scaling.h"

#include <cmath>
#include <numeric>

namespace attention {

Row scoresOf(const Snapshot &snapshot, const Cell &row, Span keys) {
    const Scene &scene = snapshot.scene();
    const Node &scores = snapshot.graph()[{Stage::Scores, row.head}];
    const Row query = snapshot.row(scores.operand(0), row.row);
    const Matrix met = snapshot.values(scores.operand(1)).matrix();
    const Node *scaled =
        row.stage == Stage::Scaled ? &snapshot.graph()[{Stage::Scaled, row.head}] : nullptr;
    const double divisor = scaled ? ops::Scaling::divisor(*scaled, scene) : 1;
    Row result(scene.keyCount());
    if (scaled)
        for (const Node *bias : ops::Scaling::biasesOf(*scaled))
            std::ranges::transform(result, snapshot.row(*bias, row.row), result.begin(),
                                   std::plus());
    for (int key = keys.first; key < keys.end(); ++key)
        result[key] +=
            std::inner_product(query.begin(), query.end(), met.view().row(key), 0.0) / divisor;
    return result;
}

Span keysKept(const Scene &scene, int query) {
    const int end = scene.context ? scene.keyCount() : query + 1;
    const int first = std::min(scene.mask().view().firstKey(query, scene.keyCount()), end);
    return {first, end - first};
}

bool looksAhead(const Scene &scene, int query) {
    for (int key = keysKept(scene, query).end(); key < scene.keyCount(); ++key)
        if (scene.allows(query, key))
            return true;
    return false;
}

CachedStep::CachedStep(const Snapshot &snapshot, int head, int query)
    : kept(keysKept(snapshot.scene(), query)), weights(snapshot.scene().keyCount()),
      output(snapshot.scene().valueWidth(head)) {
    const Row scaled = scoresOf(snapshot, {Stage::Scaled, head, query}, kept);
    std::vector<int> seen;
    double largest = -HUGE_VAL, sum = 0;
    for (int key = kept.first; key < kept.end(); ++key)
        if (snapshot.scene().allows(query, key)) {
            seen.push_back(key);
            largest = std::max(largest, scaled[key]);
        }
    for (const int key : seen) {
        weights[key] = std::exp(scaled[key] - largest);
        sum += weights[key];
    }
    const Matrix values = snapshot.matrix(Stage::V, head);
    for (const int key : seen) {
        weights[key] /= sum;
        for (int column = 0; column < values.columns() && !snapshot.scene().isOff(head); ++column)
            output[column] += weights[key] * values(key, column);
    }
}

} // namespace attention
