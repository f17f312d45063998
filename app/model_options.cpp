#include "app/model_options.h"

#include "core/io/files/files.h"
#include "core/model/layer_scene.h"
#include "core/model/locate.h"
#include "core/scene/option_names.h"

#include <QDir>

#include <limits>

namespace attention {
namespace {

// Also those that only other programs read, since they share the folder.
QStringList filesOfModel(const QDir &folder) {
    QStringList files = folder.entryList({"*config.json", "*tokens*.json", "tokenizer*", "vocab.*",
                                          "merges.txt", "*.safetensors*", "*.bin", "*.model"},
                                         QDir::Files);
    for (QString &file : files)
        file = folder.filePath(file);
    return files;
}

ModelInput inputOf(const Arguments &arguments, const Model &model) {
    ModelInput input{arguments.text("--text"), arguments.text("--pair")};
    if (arguments.has("--target"))
        input.target = arguments.text("--target");
    if (model.config().readsImages() != arguments.has("--image"))
        throw Error((model.config().readsImages() ? tr("%1 reads an image; give --image FILE")
                                                  : tr("%1 reads text, and no image"))
                        .arg(model.name()));
    if (arguments.has("--image")) {
        const QByteArray file = readFile(arguments.text("--image"));
        forEachValue(arguments, "--image",
                     [&](const QString &) { input.image = fitPhoto(file, model.photoRecipe()); });
    }
    return input;
}

ModelLayer layerOf(const Arguments &arguments, const Model &model) {
    const bool hasKinds = model.config().isEncoderDecoder();
    if (arguments.has("--attention") && !hasKinds)
        throw Error(
            tr("%1 is not an encoder-decoder, so it has one kind of attention").arg(model.name()))
            .within("--attention");
    return {arguments.integer("--layer", 1, std::numeric_limits<int>::max()).value_or(1) - 1,
            hasKinds ? attentionNamed(arguments.text("--attention", "cross")) : AttentionKind()};
}

// Heads go off before the pass, since the layer's X depends on those before it.
void openModel(const Arguments &arguments, ChosenScene &chosen) {
    if (arguments.has("--text") == arguments.has("--image"))
        throw UsageError(arguments.has("--text")
                             ? tr("give %1 or %2, not both").arg("--text", "--image")
                             : tr("--model needs --text, or --image for a vision model"));
    const ModelPtr model = Model::open(arguments.text("--model"));
    const ModelLayer layer = layerOf(arguments, *model);
    model->checkLayer(layer);
    chosen.inputs << filesOfModel(findModel(arguments.text("--model")))
                  << arguments.texts("--image");
    RunOptions options;
    if (chosen.modelDepth == ModelDepth::ChosenLayer)
        options.lastLayer = layer;
    forEachValue(arguments, "--off", [&](const QString &name) {
        options.intervention.headsOff << headPlaceNamed(name, layer.kind);
        model->checkHead(options.intervention.headsOff.last());
    });
    chosen.modelRun = runModel(model, inputOf(arguments, *model), options);
    chosen.scene = layerScene(*chosen.modelRun, layer);
}

void switchHeadsOff(const Arguments &arguments, ChosenScene &chosen) {
    if (chosen.modelRun)
        return;
    Scene &scene = chosen.scene;
    forEachValue(arguments, "--off", [&](const QString &name) {
        const ModelLayer first = scene.placeOf(0, 0).layer;
        const HeadPlace place = headPlaceNamed(name, first.kind);
        if (scene.model && place.layer != first)
            throw Error(
                tr("this scene has only %1; other layers need --model").arg(scene.model->title()));
        if (place.layer.kind != first.kind)
            throw Error(tr("this scene has one kind of attention"));
        requireLayer(scene, place.layer.layer - first.layer);
        requireStage(scene, Stage::Output, place.head);
        switchHead(scene.options, place, false);
    });
}

} // namespace

SceneOption modelOptions() {
    // clang-format off
    return {SceneOption::Source, {
        {"--model", "NAME_OR_FOLDER", tr("One layer of a pretrained model: a name such as gpt2, OWNER/NAME or a folder")},
        {.name = "--pair", .value = "TEXT", .help = tr("A second sentence, for BERT’s family"), .needs = "--model"},
        {.name = "--image", .value = "FILE", .help = tr("The picture that a vision model reads"), .needs = "--model"},
        {.name = "--attention", .help = tr("Which attention of an encoder-decoder; cross by default"), .choices = {"encoder", "decoder", "cross"}, .needs = "--model"},
        {.name = "--target", .value = "TEXT", .help = tr("The decoder’s text; by default the model’s own"), .needs = "--model"}},
        openModel};
    // clang-format on
}

SceneOption headsOffOption() {
    return {SceneOption::Change,
            {{.name = "--off",
              .value = "LAYER:HEAD",
              .help = tr("Make a head’s output 0; repeatable"),
              .repeatable = true}},
            switchHeadsOff};
}

void predictAgain(ChosenScene &chosen) {
    Scene &scene = chosen.scene;
    const ModelRunPtr first = chosen.modelRun;
    if (!first || !scene.model || first->nextProbabilities.empty() ||
        chosen.modelDepth == ModelDepth::ChosenLayer)
        return;
    const bool isEdited = !isAsModelGave(scene), hasHeadsOff = !scene.options.headsOff.isEmpty();
    if (isEdited)
        chosen.evaluate(); // An overflow is the scene's fault, and is named as such.
    const ModelInput input = first->pinnedInput();
    const QString cause = failureOf([&] {
        const ModelRunPtr changed =
            isEdited ? runModel(first->model, input, {.intervention = interventionOf(scene)})
                     : first;
        const ModelRunPtr untouched = hasHeadsOff ? runModel(first->model, input) : first;
        setPrediction(scene,
                      predictionOf(*changed, changed == untouched ? nullptr : untouched.get()));
    });
    if (!cause.isEmpty())
        chosen.notes << tr("the next tokens are out of date: %1").arg(cause);
}

} // namespace attention
