#include "core/model/layer_scene.h"

#include "core/base/parallel.h"
#include "core/graph/snapshot.h"

#include <atomic>
#include <cmath>

namespace attention {
namespace {

QMap<QString, QString> storyOf(ModelConfig::Family family) {
    const QString resting =
        family == ModelConfig::Gpt2
            ? tr("Many heads give the first token much weight. A row must add up to one even when "
                 "a head finds nothing it wants, and every token can see the first, so the spare "
                 "weight rests there.")
            : tr("Many heads give [SEP] or [CLS] much weight. A row must add up to one even when a "
                 "head finds nothing it wants, and every text has these markers, so the spare "
                 "weight rests there.");
    return {{"page:profiles", tr("Each token is a row of numbers: its word and its place, and "
                                 "whatever the earlier layers have added. No one named these "
                                 "features; the model learnt them.")},
            {"page:softmax", resting},
            {"lines", resting},
            {"heads", resting}};
}

bool isFinite(const Matrix &matrix) {
    return std::all_of(matrix.view().data, matrix.view().data + matrix.size(),
                       [](double value) { return std::isfinite(value); });
}

} // namespace

Scene layerScene(const ModelRun &run, int layer) {
    const Model &model = *run.model;
    const ModelConfig &config = model.config();
    model.checkLayer(layer);
    const kernels::Block<const float> x = run.inputs.at(layer).view();

    Scene scene;
    scene.title = tr("%1, layer %2").arg(model.name(), QString::number(layer + 1));
    for (const Token &token : run.tokens)
        scene.group.tokens << token.label;
    scene.group.x = Matrix::generate(x.rows, x.columns, [&](int i, int j) { return x.row(i)[j]; });
    scene.options.mask = config.mask();
    if (config.scalesByLayer || !config.scalesByWidth)
        scene.options.scale = {Scale::Custom, config.divisor(layer)};
    scene.story = storyOf(config.family);
    scene.model = ModelSource{model.name(), {run.text}, {layer}};
    for (const auto &[label, probability] : run.nextTokens)
        scene.model->prediction.next.append({label, probability});

    std::atomic<bool> finite = true;
    const auto copy = [&](const LinearLayer &source, Matrix &weights, Matrix &bias) {
        weights = source.weightMatrix();
        bias = source.biasMatrix();
        if (!isFinite(weights) || !isFinite(bias))
            finite = false;
    };
    const LayerWeights &own = model.weights().layers[layer];
    scene.heads.resize(config.heads);
    // W_O, the largest piece of work, goes first.
    parallelFor(config.heads + 1, 1, [&](int index, int) {
        if (index == 0)
            return copy(own.outputProjection, scene.outputWeights, scene.outputBias);
        Head &head = scene.heads[index - 1];
        const int end = index * config.headWidth(), begin = end - config.headWidth();
        copy(own.query.part(begin, end), head.query.weights, head.query.bias);
        copy(own.key.part(begin, end), head.key.weights, head.key.bias);
        copy(own.value.part(begin, end), head.value.weights, head.value.bias);
    });
    if (!finite)
        throw model.damageIn(layer);
    scene.model->given = SharedScene(scene);
    scene.model->isRunning = true;
    return scene;
}

Scene portableScene(const Scene &scene) {
    const auto showsIt = [](const Step &step) { return !step.scene; };
    if (!isAsModelGave(scene) || !scene.model->isRunning || !scene.group.features.isEmpty() ||
        scene.sliderRange || std::ranges::any_of(scene.lesson.steps, showsIt))
        return scene;
    const Snapshot snapshot(scene);
    Scene portable = scene;
    for (int index = 0; index < scene.headCount(); ++index) {
        Head &head = portable.heads[index];
        head.query = {.direct = snapshot.matrix(Stage::Q, index), .labels = head.query.labels};
        head.key = {.direct = snapshot.matrix(Stage::K, index), .labels = head.key.labels};
        head.value = {.direct = snapshot.matrix(Stage::V, index), .labels = head.value.labels};
    }
    portable.group.x = portable.outputWeights = portable.outputBias = {};
    portable.model->given = {};
    portable.model->isRunning = false;
    portable.model->given = SharedScene(portable);
    return portable;
}

} // namespace attention
