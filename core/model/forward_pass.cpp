#include "core/model/forward_pass.h"

#include "core/base/parallel.h"
#include "core/model/embedding.h"

#include <cmath>

namespace attention {
namespace {

void replaceBlock(const ModelRun &run, const StackRun &stack, std::vector<TokenPanel> &panels) {
    const int d = run.model->config().width;
    const Matrix result = run.intervention.replacement(run);
    if (result.rows() != stack.tokens.size() || result.columns() != d)
        throw Error(tr("the edited layer no longer fits the rest of the model"));
    for (TokenPanel &panel : panels) {
        Floats rows(panel.count, d);
        std::copy_n(result.view().row(panel.first), panel.count * d, rows.edit().data);
        panel.load(rows.view());
    }
}

void handToDecoder(const ModelRun &run, std::vector<TokenPanel> &panels) {
    const Model &model = *run.model;
    const ModelConfig &config = model.config();
    forEachPanel(panels, [&](TokenPanel &panel) {
        applyNorm(model, config.layers - 1, model.weights().encoderNorm, panel.stream.view(),
                  panel.stream.edit());
        panel.store(run.encoder.streams.rows(config.layers, panel.first));
        for (int layer = 0; layer < config.decoderLayers; ++layer)
            BlockSteps(run, config.blockOf({layer, AttentionKind::Cross})).rememberContext(panel);
    });
}

kernels::Block<float> predictingStream(ModelRun &run, int block) {
    const int d = run.model->config().width;
    return {&run.predictingStreams[std::size_t(block) * d], 1, d, d};
}

void keepStream(ModelRun &run, const StackRun &stack, int block, const TokenPanel &panel) {
    if (block < stack.endBlock && stack.streams.lastKept(block, panel.first) == block)
        panel.store(stack.streams.rows(block, panel.first));
    if (const int token = run.predictingToken(); &stack == &run.lastStack() && panel.has(token))
        kernels::transpose(
            panel.stream.view().columnRange(token - panel.first, token - panel.first + 1),
            predictingStream(run, block));
}

} // namespace

bool passThrough(ModelRun &run, StackRun &stack, int first, const RunOptions &options) {
    const ModelConfig &config = run.model->config();
    const int tokens = int(stack.tokens.size()), end = stack.endBlock;
    const bool isLast = end == config.blockCount();
    const bool isCached = config.cachesKeys(config.layerOf(stack.firstBlock).kind);
    const int replaced = run.intervention.replacement ? config.blockOf(run.intervention.layer) : -1;
    if (!isCached || (replaced >= stack.firstBlock && replaced < end))
        first = 0; // Earlier tokens may depend on later ones.
    stack.streams.resize(first, tokens);
    stack.cache.resize(first, tokens);
    KvCache passing(config, 1);
    passing.resize(0, isCached ? 0 : tokens);
    run.predictingStreams.resize(std::size_t(config.blockCount() + 1) * config.width);
    std::vector<TokenPanel> panels = TokenPanel::cover(config, first, tokens);
    embed(run, stack, panels);

    for (int block = stack.firstBlock; block < end; ++block) {
        if (options.cancelled && options.cancelled())
            return false;
        const BlockSteps steps(run, block, &passing);
        // Of the last block's result, only the predicting token's is of any use.
        const bool endsModel = isLast && block + 1 == end;
        const bool stops = (block < config.layers && options.lastLayer == ModelLayer{block}) ||
                           (endsModel && !run.model->weights().prediction && !isCached);
        forEachPanel(panels, [&](TokenPanel &panel) {
            keepStream(run, stack, block, panel);
            if (!stops)
                steps.project(panel, endsModel ? BlockSteps::Keys : BlockSteps::Queries,
                              BlockSteps::End);
        });
        if (stops || (endsModel && !run.model->weights().prediction))
            return true;
        if (endsModel) {
            panels = TokenPanel::cover(config, run.predictingToken(), run.predictingToken() + 1);
            panels[0].load(predictingStream(run, block).readOnly());
            steps.project(panels[0], BlockSteps::Queries, BlockSteps::Keys);
        }
        if (block == replaced)
            replaceBlock(run, stack, panels);
        else
            forEachPanel(panels, [&](TokenPanel &panel) { steps.finish(panel); });
    }
    if (!isLast) {
        handToDecoder(run, panels);
        return true;
    }
    keepStream(run, stack, end, panels[0]);
    const Floats probabilities = predictFrom(*run.model, panels[0]);
    const kernels::ConstPanel column = probabilities.view();
    run.nextProbabilities.assign(column.data, column.row(column.rows));
    return true;
}

void restoreStream(const ModelRun &run, const StackRun &stack, int block, TokenPanel &panel) {
    if (const int kept = stack.streams.lastKept(block, panel.first);
        panel.block < kept || panel.block > block) {
        panel.load(stack.streams.rows(kept, panel.first).readOnly());
        panel.block = kept;
    }
    for (; panel.block < block; ++panel.block) {
        const BlockSteps steps(run, panel.block);
        steps.project(panel, BlockSteps::Queries, BlockSteps::Keys);
        steps.finish(panel);
    }
}

Matrix keptStream(const ModelRun &run, const StackRun &stack, int block) {
    const ModelConfig &config = run.model->config();
    Matrix stream = Matrix::uninitialized(int(stack.tokens.size()), config.width);
    const kernels::Block<double> target = stream.edit();
    parallelFor(stream.rows(), TokenPages::pageTokens, [&](int begin, int end) {
        std::optional<Floats> restored;
        if (stack.streams.lastKept(block, begin) != block)
            restored = stack.streams.restored(block, begin, [&] {
                TokenPanel panel(config, begin, end - begin);
                restoreStream(run, stack, block, panel);
                Floats rows(panel.count, config.width);
                panel.store(rows.edit());
                return rows;
            });
        const auto rows = restored ? restored->edit() : stack.streams.rows(block, begin);
        const float *first = rows.data, *last = rows.row(end - begin);
        if (!std::all_of(first, last, [](float x) { return std::isfinite(x); }))
            throw run.model->damageIn(config.layerOf(block).layer);
        std::copy(first, last, target.row(begin));
    });
    return stream;
}

Floats predictFrom(const Model &model, const TokenPanel &panel) {
    const auto &[norm, unembedding] = *model.weights().prediction;
    const int lastLayer = model.config().layerOf(model.config().blockCount() - 1).layer;
    Floats x(model.config().width, panel.columns()), scores(unembedding.outputs, panel.columns());
    applyNorm(model, lastLayer, norm, panel.stream.view(), x.edit());
    applyLayer(unembedding, x.view(), scores.edit());
    kernels::softmaxColumns(1, scores.edit());
    if (!std::isfinite(scores.view().data[0])) // One such score spoils the sum, and so all shares.
        throw model.damageIn(lastLayer);
    return scores;
}

} // namespace attention
