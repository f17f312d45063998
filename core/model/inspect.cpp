#include "core/model/inspect.h"

#include "core/base/parallel.h"
#include "core/model/forward_pass.h"

namespace attention {

// A run keeps no queries, no weights and no keys of an encoder. They are computed again.
bool forEachHead(const ModelRun &run, AttentionKind kind, Span queries, const HeadVisit &visit,
                 const std::function<bool()> &cancelled) {
    const ModelConfig &config = run.model->config();
    Q_ASSERT(run.isWhole && queries.first >= 0 && queries.end() <= run.queries(kind).size());
    const int keys = int(run.keys(kind).size());
    std::vector<TokenPanel> panels = TokenPanel::cover(config, queries.first, queries.end());
    const int uncached = config.cachesKeys(kind) ? 0 : keys;
    std::vector<TokenPanel> keyPanels = TokenPanel::cover(config, 0, uncached);
    KvCache passing(config, 1);
    passing.resize(0, uncached);
    for (int layer = 0; layer < config.layerCount(kind); ++layer) {
        if (cancelled && cancelled())
            return false;
        const int block = config.blockOf({layer, kind});
        const BlockSteps steps(run, block, &passing);
        forEachPanel(keyPanels, [&](TokenPanel &panel) {
            restoreStream(run, run.encoder, block, panel);
            steps.project(panel, BlockSteps::Keys, BlockSteps::Values);
        });
        forEachPanel(panels, [&](TokenPanel &panel) {
            restoreStream(run, run.queryStack(kind), block, panel);
            steps.project(panel, BlockSteps::Queries, BlockSteps::Keys);
        });
        parallelFor(config.heads, 1, [&](int head, int) {
            Floats weights(queries.count, keys);
            std::fill(weights.edit().data, weights.edit().row(queries.count), 0.0F);
            for (const TokenPanel &panel : panels) {
                const auto [firstKey, values] = steps.weigh(panel, head);
                kernels::transpose(values.view().columnRange(0, panel.count),
                                   weights.edit()
                                       .rowRange(panel.first - queries.first, queries.count)
                                       .columnRange(firstKey, keys));
            }
            visit(layer, head, weights.view());
        });
    }
    return true;
}

HeadSummariser summariserOf(const ModelRun &run, AttentionKind kind) {
    return {run.queries(kind), run.model->config().window({0, kind}).after == 0,
            kind == AttentionKind::Cross};
}

std::vector<HeadSummary> summariseHeads(const ModelRun &run, AttentionKind kind,
                                        const std::function<bool()> &cancelled) {
    const ModelConfig &config = run.model->config();
    const HeadSummariser summariser = summariserOf(run, kind);
    std::vector<HeadSummary> heads(std::size_t(config.layerCount(kind)) * config.heads);
    const auto summarise = [&](int layer, int head, kernels::Block<const float> weights) {
        heads[layer * config.heads + head] = summariser.summarise(layer, head, weights);
    };
    if (!forEachHead(run, kind, {0, int(run.queries(kind).size())}, summarise, cancelled))
        heads.clear();
    return heads;
}

QList<QList<LikelyToken>> layerPredictions(const ModelRun &run, int count) {
    if (run.nextProbabilities.empty())
        return {};
    const ModelConfig &config = run.model->config();
    const auto kind = config.isEncoderDecoder() ? AttentionKind::Cross : AttentionKind::Encoder;
    const int layers = config.layerCount(kind);
    QList<QList<LikelyToken>> predictions;
    std::vector<double> probabilities(run.nextProbabilities.size());
    // Layers take the place of a panel's tokens, so the output matrix is read once for many.
    for (int first = 0; first < layers; first += kernels::tokenRun) {
        TokenPanel panel(config, 0, std::min(kernels::tokenRun, layers - first));
        Floats rows(panel.count, config.width);
        for (int row = 0; row < panel.count; ++row) {
            const int next = config.blockOf({first + row, kind}) + 1;
            std::copy_n(&run.predictingStreams[std::size_t(next) * config.width], config.width,
                        rows.edit().row(row));
        }
        panel.load(rows.view());
        const Floats columns = predictFrom(*run.model, panel);
        for (int column = 0; column < panel.count; ++column) {
            for (int id = 0; id < std::ssize(probabilities); ++id)
                probabilities[id] = columns.view().row(id)[column];
            predictions << likeliestOf(*run.model, probabilities, count);
        }
    }
    return predictions;
}

} // namespace attention
