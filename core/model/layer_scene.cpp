#include "core/model/layer_scene.h"

#include "core/base/parallel.h"
#include "core/graph/sampling.h"
#include "core/model/inspect.h"
#include "core/model/layer_story.h"

#include <atomic>
#include <cmath>
#include <mutex>

namespace attention {
namespace {

constexpr int tokensShown = 10;

Matrix rowOf(const std::vector<float> &values) {
    return values.empty()
               ? Matrix()
               : Matrix::generate(1, int(values.size()), [&](int, int j) { return values[j]; });
}

bool isFinite(const Matrix &matrix) {
    return std::all_of(matrix.view().data, matrix.view().data + matrix.size(),
                       [](double value) { return std::isfinite(value); });
}

// In doubles a block is a tenth of the model or more, and a page reads little of it. So each matrix
// stays in the file until it is read.
SceneLayer convertedBlock(const Model &model, ModelLayer place) {
    const ModelConfig &config = model.config();
    const LayerWeights &own = model.block(place);
    SceneLayer layer{std::vector<Head>(config.heads)};
    BlockWeights &block = layer.blockWeights;

    struct Copy {
        LinearLayer source;
        Matrix *weights, *bias;
        std::vector<float> scales;
    };
    // The largest pieces of work go first.
    std::vector<Copy> copies{
        {own.mlpUp, &block.up, &block.upBias},
        {own.mlpDown, &block.down, &block.downBias, own.mlpScale},
        {own.mlpGate, &block.gate, &block.gateBias},
        {own.outputProjection, &layer.outputWeights, &layer.outputBias, own.attentionScale}};
    std::erase_if(copies, [](const Copy &copy) { return copy.source.outputs == 0; });
    const auto takePart = [&](const LinearLayer &all, int index, Projection &part) {
        copies.push_back({all.part(index * config.headWidth, (index + 1) * config.headWidth),
                          &part.weights, &part.bias});
    };
    for (int index = 0; index < config.heads; ++index) {
        Head &head = layer.heads[index];
        takePart(own.query, index, head.query);
        head.query.gain = rowOf(own.queryNorm.gain);
        const int group = config.keyGroupOf(index),
                  owner = group * (config.heads / config.keyGroups);
        if (owner != index) {
            head.keysFrom = owner;
            continue;
        }
        takePart(own.key, group, head.key);
        takePart(own.value, group, head.value);
        head.key.gain = rowOf(own.keyNorm.gain);
    }
    std::atomic<bool> finite = true;
    parallelFor(int(copies.size()), 1, [&](int index, int) {
        const Copy &copy = copies[index];
        const std::optional<kernels::Extent> extent = copy.source.extent(copy.scales);
        *copy.weights = Matrix::deferred(
            copy.source.inputs(), copy.source.outputs, extent.value_or(kernels::Extent()),
            // The file is held so that it stays mapped.
            [file = model.weights().file, source = copy.source, scales = copy.scales] {
                return source.weightMatrix(scales);
            });
        *copy.bias = copy.source.biasMatrix(copy.scales);
        if (!extent || !isFinite(*copy.bias))
            finite = false;
    });
    block.gain1 = rowOf(own.attentionNorm.gain);
    block.bias1 = rowOf(own.attentionNorm.bias);
    block.gain2 = rowOf(own.mlpNorm.gain);
    block.bias2 = rowOf(own.mlpNorm.bias);
    for (const Matrix &row : {block.gain1, block.bias1, block.gain2, block.bias2,
                              layer.heads[0].query.gain, layer.heads[0].key.gain})
        finite = finite && isFinite(row);
    if (!finite)
        throw model.damageIn(place.layer);
    return layer;
}

// Only scenes keep a block alive, so it goes when the last of them does.
std::shared_ptr<const SceneLayer> sharedBlock(const ModelPtr &model, ModelLayer place) {
    struct Known {
        std::weak_ptr<const Model> model;
        ModelLayer place;
        std::weak_ptr<const SceneLayer> block;
    };
    static std::mutex mutex;
    static std::vector<Known> known;
    {
        const std::lock_guard lock(mutex);
        std::erase_if(known, [](const Known &each) { return each.block.expired(); });
        for (const Known &each : known)
            if (auto block = each.block.lock();
                block && each.place == place && each.model.lock() == model)
                return block;
    }
    auto block = std::make_shared<const SceneLayer>(convertedBlock(*model, place));
    const std::lock_guard lock(mutex);
    known.push_back({model, place, block});
    return block;
}

BlockForm formOf(const ModelConfig &config) {
    // In the order of kernels::Activation.
    constexpr std::array activations{BlockForm::Relu, BlockForm::Gelu, BlockForm::GeluTanh,
                                     BlockForm::Silu};
    // The float's own digits would show 1e-5 as 0.00000999999974737875.
    return {config.rmsNorm ? BlockForm::RmsNorm : BlockForm::LayerNorm,
            config.postNorm ? BlockForm::Post : BlockForm::Pre, activations[int(config.activation)],
            QString::number(config.epsilon, 'g', 6).toDouble()};
}

TokenGroup groupOf(const QList<Token> &tokens, Matrix x) {
    TokenGroup group{.x = std::move(x)};
    for (const Token &token : tokens) {
        group.tokens << token.label;
        if (tokens.last().segment != 0)
            group.segments << token.segment;
    }
    return group;
}

// What a head adds to its scores: queries × keys, or empty.
Matrix scoreBias(const ModelRun &run, ModelLayer layer, int head) {
    const float *bias = run.model->distanceBias(layer.kind, head);
    if (!bias)
        return {};
    const int tokens = int(run.queries(layer.kind).size());
    const Matrix byDistance = rowOf({bias + 1 - tokens, bias + tokens});
    if (!isFinite(byDistance))
        throw run.model->damageIn(layer.layer);
    return Matrix::deferred(tokens, tokens, byDistance.extent(), [=] {
        return Matrix::generate(tokens, tokens, [&](int query, int key) {
            return byDistance(0, tokens - 1 + query - key);
        });
    });
}

Options optionsOf(const ModelRun &run, ModelLayer layer) {
    const ModelConfig &config = run.model->config();
    Options options;
    options.mask = run.mask(layer);
    if (config.scalesByLayer)
        options.scale = {Scale::Custom, config.divisor(layer.layer)};
    else if (!config.scalesByWidth)
        options.scale = {Scale::None};
    if (config.ropeBase > 0) {
        options.positions = Positions::Rope;
        options.ropeBase = config.ropeBase;
    }
    for (const HeadPlace &place : run.intervention.headsOff)
        switchHead(options, place, false);
    return options;
}

ModelSource sourceOf(const ModelRun &run, ModelLayer layer) {
    const Model &model = *run.model;
    const ModelConfig &config = model.config();
    const bool feedsForward = model.block(layer).hasFeedForward();
    ModelSource source{.name = model.name(),
                       .input = run.input,
                       .layer = layer,
                       .isEncoderDecoder = config.isEncoderDecoder(),
                       .sizes = ModelSizes{.layers = config.layerCount(layer.kind),
                                           .width = config.width,
                                           .heads = config.heads,
                                           .keyGroups = config.keyGroups,
                                           .headWidth = config.headWidth,
                                           .hiddenWidth = feedsForward ? config.innerWidth : 0,
                                           .gated = int(feedsForward && config.gated),
                                           .tokens = int(run.queries(layer.kind).size())},
                       .patches = {config.patchRows, config.patchColumns},
                       .prediction = {.next = run.likeliest(tokensShown)},
                       .isRunning = true,
                       .weights = sharedBlock(run.model, layer)};
    if (model.writes() && !run.nextProbabilities.empty()) {
        source.cachedLayers = config.isEncoderDecoder() ? config.decoderLayers : config.layers;
        source.cachedTokens = int(run.lastStack().tokens.size());
    }
    if (run.intervention.replacement) // It is then not the prediction of the model's own block.
        source.prediction.madeFor = SharedScene(Scene());
    return source;
}

} // namespace

Scene layerScene(const ModelRun &run, ModelLayer layer) {
    Scene scene;
    scene.model = sourceOf(run, layer);
    scene.title = scene.model->title();
    scene.layer(0) = *scene.model->weights;
    scene.block = formOf(run.model->config());
    scene.group = groupOf(run.queries(layer.kind), run.streamInto(layer));
    if (layer.kind == AttentionKind::Cross)
        scene.context = groupOf(run.keys(layer.kind), run.context());
    for (int head = 0; head < scene.headCount(); ++head)
        scene.heads[head].scoreBias = scoreBias(run, layer, head);
    scene.options = optionsOf(run, layer);
    scene.story = layerStory(run.model->config(), layer);
    scene.model->given = SharedScene(scene);
    return scene;
}

Prediction predictionOf(const ModelRun &run, const ModelRun *untouched) {
    if (run.nextProbabilities.empty())
        return {};
    Prediction prediction{
        .next = run.likeliest(tokensShown),
        .sorted = std::make_shared<const std::vector<double>>(largestFirst(run.nextProbabilities))};
    for (const QList<LikelyToken> &guesses : layerPredictions(run, 1))
        prediction.byLayer << guesses;
    if (untouched && !untouched->nextProbabilities.empty()) {
        prediction.before = untouched->likeliest(1);
        for (const LikelyToken &token : std::as_const(prediction.next))
            prediction.before.append(
                {token.label, untouched->nextProbabilities[token.id], token.id});
    }
    return prediction;
}

} // namespace attention
