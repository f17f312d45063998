#include "ui/state/head_scores.h"

#include "core/model/floats.h"
#include "core/model/inspect.h"

namespace attention {
namespace {

// `weight` takes a row, counted from the query's first, and a key.
template <class Weight>
double largestShare(const HeadQuestion &question, Weight weight) {
    double largest = 0;
    for (const Span keys : question.keys) {
        double sum = 0;
        for (int row = 0; row < question.query.count; ++row)
            for (int key = keys.first; key < keys.end(); ++key)
                sum += weight(row, key);
        largest = std::max(largest, sum / question.query.count);
    }
    return largest;
}

} // namespace

Matrix scoreHeads(const ModelRun &run, AttentionKind kind, const Snapshot *edited,
                  const HeadQuestion &question, const std::function<bool()> &cancelled) {
    const ModelConfig &config = run.model->config();
    Matrix scores(config.layerCount(kind), config.heads);
    const auto cells = scores.edit();
    const HeadSummariser summariser = summariserOf(run, kind);
    const auto score = [&](int layer, int head, kernels::Block<const float> weights) {
        cells.row(layer)[head] =
            question.pattern
                ? summariser.summarise(layer, head, weights).score(*question.pattern)
                : largestShare(question, [&](int row, int key) { return weights.row(row)[key]; });
    };
    const Span queries = question.pattern ? Span{0, int(run.queries(kind).size())} : question.query;
    forEachHead(run, kind, queries, score, cancelled);
    for (int head = 0; edited && head < std::min(config.heads, edited->scene().headCount());
         ++head) {
        const Matrix weights = edited->values(Stage::Weights, head).matrix();
        const Floats rows(queries.count, weights.columns());
        std::copy_n(weights.view().row(queries.first), queries.count * weights.columns(),
                    rows.edit().data);
        score(edited->scene().model->layer.layer, head, rows.view());
    }
    return cancelled() ? Matrix() : scores;
}

Matrix scoreHeads(const Snapshot &snapshot, const HeadQuestion &question) {
    return Matrix::generate(1, snapshot.scene().headCount(), [&](int, int head) {
        const Values weights = snapshot.values(Stage::Weights, head);
        return largestShare(
            question, [&](int row, int key) { return weights(question.query.first + row, key); });
    });
}

} // namespace attention
