#include "core/scene/checks/checks.h"

#include "core/scene/inputs.h"

namespace attention::checks {
namespace {

// The key that makes a scene need a stream.
const char *streamUser(const Scene &scene) {
    return scene.block ? "block" : scene.language ? "vocabulary" : "later_layers";
}

void checkStream(const Scene &scene) {
    const QString user = streamUser(scene);
    if (scene.featureCount() == 0)
        refuse("x", tr("is missing, and %1 needs it").arg(user));
    if (const Shape combined = shapeOf(scene, Stage::Combined, 0);
        combined.columns != scene.featureCount())
        refuse(user, tr("combined is %1×%2, but needs the shape of x, %1×%3; a w_o of %4×%3 gives "
                        "it that")
                         .arg(combined.rows)
                         .arg(combined.columns)
                         .arg(scene.featureCount())
                         .arg(scene.concatenatedWidth()));
}

void checkBlock(const Scene &scene) {
    const BlockWeights &block = scene.blockWeights;
    const int features = scene.featureCount(), hidden = block.up.columns();
    checkPositive("block.epsilon", scene.block->epsilon);
    checkBias("block.gain_1", block.gain1, "x", features);
    checkBias("block.bias_1", block.bias1, "x", features);
    if (block == BlockWeights{.gain1 = block.gain1, .bias1 = block.bias1} &&
        scene.block->hiddenLabels.isEmpty())
        return; // It ends after its attention.
    checkMatrix("block.w_up", block.up, {limits::tokens, limits::hiddenUnits});
    checkShape("block.w_up", block.up, {features, hidden}, tr("a row for each column of x"));
    if (!block.gate.empty())
        checkShape("block.w_gate", block.gate, {features, hidden},
                   tr("the shape of %1").arg("w_up"));
    checkShape("block.w_down", block.down, {hidden, features},
               tr("a row for each column of w_up and a column for each column of x"));
    checkBias("block.b_up", block.upBias, "w_up", hidden);
    checkBias("block.b_down", block.downBias, "w_down", features);
    if (!block.gateBias.empty() && block.gate.empty())
        refuse("block.b_gate", tr("needs w_gate"));
    checkBias("block.b_gate", block.gateBias, "w_gate", hidden);
    checkBias("block.gain_2", block.gain2, "x", features);
    checkBias("block.bias_2", block.bias2, "x", features);
    checkLabels("block.hidden_labels", scene.block->hiddenLabels, "w_up", hidden);
}

// As a file names it within a layer.
QString keyOf(const Cell &input) {
    const StageInfo &info = stageInfo(input.stage);
    return (info.perHead ? QString("heads[%1].").arg(input.head + 1)
                         : QString(input.stage > Stage::Combined ? "block." : "")) +
           info.name;
}

// Alone it must be a valid layer, and then have the first layer's inputs in the same shapes.
void checkLaterLayer(const Scene &first, const SceneLayer &layer) {
    if (const int heads = int(layer.heads.size()); heads != first.headCount())
        refuse(
            "heads",
            trn("has %n {head|heads}, but the first layer has %1", heads).arg(first.headCount()));
    for (int index = 0; index < first.headCount(); ++index) {
        const Head &head = layer.heads[index];
        const QString key = QString("heads[%1]").arg(index + 1);
        if (head.keysFrom != first.heads[index].keysFrom)
            refuse(key + ".kv_from", tr("must be as in the first layer"));
        if (!(head.query.labels + head.key.labels + head.value.labels).isEmpty())
            refuse(key, tr("the first layer’s labels serve every layer"));
    }
    Scene alone = first;
    alone.layer(0) = layer;
    for (const Cell &input : inputsOf(first)) {
        const Matrix *own = inputMatrix(std::as_const(alone), input);
        checkShape(keyOf(input), own ? *own : Matrix(), shapeOf(first, input.stage, input.head),
                   tr("its shape in the first layer"));
    }
    for (const Cell &input : inputsOf(alone))
        if (!input.isInputOf(first))
            refuse(keyOf(input), tr("the first layer has none, and all layers are built alike"));
    checkHeads(alone);
}

// Small matrices can ask for large results: hidden units, heads and layers all multiply the tokens.
void checkStackSize(const Scene &scene) {
    checkLimit("later_layers", scene.layerCount(), limits::layers,
               QT_TR_N_NOOP("%n {layer is|layers are} more than the limit of %1"));
    const std::int64_t heads = std::int64_t(scene.layerCount()) * scene.headCount();
    const std::int64_t mostSquares = std::int64_t(limits::heads) * limits::tokens * limits::tokens;
    checkLimit("later_layers", heads,
               int(std::min<std::int64_t>(limits::headsInAllLayers,
                                          mostSquares / scene.queryCount() / scene.keyCount())),
               QT_TR_N_NOOP("%n {head in all is|heads in all are} more than the limit of %1"));
    std::int64_t columns = 7 * scene.featureCount() + 4 * scene.blockWeights.up.columns();
    for (int head = 0; head < scene.headCount(); ++head)
        columns += 4 * scene.keyWidth(head) + 3 * scene.valueWidth(head);
    if (const std::int64_t numbers =
            columns * scene.layerCount() * std::max(scene.queryCount(), scene.keyCount());
        numbers > limits::stackNumbers)
        refuse(scene.block ? "block" : "later_layers",
               tr("the results would take %1 MB, and the limit is %2 MB; use fewer tokens, hidden "
                  "units or layers")
                   .arg((numbers >> 17) + 1)
                   .arg(limits::stackNumbers >> 17));
}

} // namespace

void checkOutput(const Scene &scene) {
    for (int head = 0; head < scene.headCount(); ++head)
        if (scene.valueWidth(head) == 0 && (scene.hasStream() || !scene.outputWeights.empty()))
            refuse(QString("heads[%1].v").arg(head + 1),
                   tr("is missing, and %1 needs it")
                       .arg(scene.hasStream() ? streamUser(scene) : "w_o"));
    if (scene.outputWeights.empty()) {
        if (!scene.outputBias.empty())
            refuse("b_o", tr("needs w_o"));
        return;
    }
    checkMatrix("w_o", scene.outputWeights);
    if (const int rows = scene.outputWeights.rows(); rows != scene.concatenatedWidth())
        refuse("w_o",
               trn("has %n {row|rows}, but needs %1: one for each value column of every head", rows)
                   .arg(scene.concatenatedWidth()));
    checkBias("b_o", scene.outputBias, "w_o", scene.outputWeights.columns());
}

void checkLayers(const Scene &scene) {
    if (scene.options.layerNumber > scene.layerCount())
        refuse("layer", tr("must be from 1 to %1").arg(scene.layerCount()));
    if (!scene.hasStream())
        return;
    checkStream(scene);
    if (scene.block)
        checkBlock(scene);
    checkStackSize(scene);
    Scene first = scene;
    first.laterLayers.clear();
    for (int index = 1; index < scene.layerCount(); ++index)
        try {
            checkLaterLayer(first, scene.layer(index));
        } catch (const Error &error) {
            throw error.within(QString("later_layers[%1]").arg(index));
        }
}

} // namespace attention::checks
