#include "core/model/forward_pass.h"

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
        panel.store(run.encoder.memory.stream(config.layers, panel.first));
        for (int layer = 0; layer < config.decoderLayers; ++layer)
            BlockSteps(run, config.blockOf({layer, AttentionKind::Cross})).rememberContext(panel);
    });
}

// Leaves a single panel, with that token of the stream into `block`.
void keepOnly(const ModelRun &run, const StackRun &stack, int token, int block,
              std::vector<TokenPanel> &panels) {
    panels = TokenPanel::cover(run.model->config(), token, token + 1);
    panels[0].load(stack.memory.stream(block, token).readOnly());
}

} // namespace

bool passThrough(ModelRun &run, StackRun &stack, int first, const RunOptions &options) {
    const ModelConfig &config = run.model->config();
    TokenMemory &memory = stack.memory;
    const int tokens = int(stack.tokens.size()), end = memory.endBlock();
    const bool isLast = end == config.blockCount();
    const int replaced = run.intervention.replacement ? config.blockOf(run.intervention.layer) : -1;
    if ((replaced >= memory.firstBlock() && replaced < end) ||
        config.window(config.layerOf(memory.firstBlock())).after > 0)
        first = 0; // Earlier tokens may depend on later ones.
    memory.resize(first, tokens);
    std::vector<TokenPanel> panels = TokenPanel::cover(config, first, tokens);
    embed(run, stack, panels);

    for (int block = memory.firstBlock(); block < end; ++block) {
        if (options.cancelled && options.cancelled())
            return false;
        const BlockSteps steps(run, block);
        const bool stops = block < config.layers && options.lastLayer == ModelLayer{block};
        forEachPanel(panels, [&](TokenPanel &panel) {
            panel.store(memory.stream(block, panel.first));
            if (!stops)
                steps.project(panel, true);
        });
        // Of the last block's result, only the predicting token's is of any use.
        const bool endsModel = isLast && block + 1 == end;
        if (stops || (endsModel && !run.model->weights().prediction))
            return true;
        if (endsModel && tokens - first > 1) {
            keepOnly(run, stack, run.predictingToken(), block, panels);
            steps.project(panels[0], false);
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
    panels[0].store(memory.stream(end, panels[0].first));
    const Floats probabilities = predictFrom(*run.model, panels[0]);
    const kernels::ConstPanel column = probabilities.view();
    run.nextProbabilities.assign(column.data, column.row(column.rows));
    return true;
}

Matrix keptStream(const ModelRun &run, const StackRun &stack, int block) {
    const ModelConfig &config = run.model->config();
    Matrix stream = Matrix::uninitialized(int(stack.tokens.size()), config.width);
    for (int token = 0; token < stream.rows(); ++token) {
        const float *row = stack.memory.stream(block, token).data;
        if (!std::all_of(row, row + config.width, [](float x) { return std::isfinite(x); }))
            throw run.model->damageIn(config.layerOf(block).layer);
        std::copy_n(row, config.width, stream.edit().row(token));
    }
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
