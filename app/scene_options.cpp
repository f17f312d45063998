#include "app/scene_options.h"

#include "app/console.h"
#include "app/load_options.h"
#include "app/model_options.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/graph/cell_address.h"
#include "core/io/files/parse_file.h"
#include "core/io/files/text_reader.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/scene_file.h"
#include "core/io/tables/mask_load.h"
#include "core/lesson/edits.h"
#include "core/lesson/language_edits.h"
#include "core/scene/option_names.h"
#include "core/scene/validate.h"
#include "core/teach/frame.h"
#include "core/teach/pooled_scene.h"
#include "ui/render/paint/font_coverage.h"

#include <QFileInfo>

#include <filesystem>
#include <limits>

namespace attention {
namespace {

void openFile(const Arguments &arguments, ChosenScene &chosen) {
    chosen.path = arguments.text("FILE");
    chosen.scene = readSceneFile(chosen.path);
}

void openExample(const Arguments &arguments, ChosenScene &chosen) {
    chosen.scene = loadExample(arguments.text("--example", exampleNames().first()),
                               arguments.text("--language"));
}

void takeSentences(const Arguments &arguments, ChosenScene &chosen) {
    const QString path = arguments.text("--sentences");
    const QByteArray bytes = readFile(path);
    chosen.inputs << path;
    forEachValue(arguments, "--sentences", [&](const QString &) {
        setSentences(chosen.scene, TextReader(bytes).readAll(), 1);
    });
}

void startUntrained(const Arguments &arguments, ChosenScene &chosen) {
    const int seed = *arguments.integer("--untrained", 0, std::numeric_limits<int>::max());
    if (!chosen.scene.language)
        throw UsageError(tr("%1 needs a scene with a vocabulary").arg("--untrained"));
    forgetTraining(chosen.scene, seed);
}

void takePrompt(const Arguments &arguments, ChosenScene &chosen) {
    if (chosen.modelRun)
        return;
    if (!chosen.scene.language)
        throw UsageError(tr("--text needs --model, or a scene with a vocabulary"));
    within("--text", [&] { setPrompt(chosen.scene, arguments.text("--text")); });
}

// A model's layer was chosen as it ran, and an array's will be as it is loaded.
void chooseLayer(const Arguments &arguments, ChosenScene &chosen) {
    if (chosen.modelRun || loadsAttentionWeights(arguments))
        return;
    chosen.scene.options.layerNumber =
        *arguments.integer("--layer", 1, std::numeric_limits<int>::max());
    forEachValue(arguments, "--layer", [&](const QString &) {
        requireLayer(chosen.scene, chosen.scene.options.layerNumber - 1);
    });
}

void chooseHead(const Arguments &arguments, ChosenScene &chosen) {
    if (arguments.text("--head") == "mean")
        return;
    if (const QString text = arguments.text("--head"); !text.isEmpty() && text.front().isLetter())
        throw UsageError(tr("--head: %1 is not a whole number or mean").arg(quotedName(text)));
    chosen.head = arguments.integer("--head", 1, std::numeric_limits<int>::max()).value_or(1) - 1;
    if (!arguments.has("--load")) // It may bring other heads.
        chosen.requireHead(arguments);
}

void setValues(const Arguments &arguments, ChosenScene &chosen) {
    chosen.before = chosen.scene;
    forEachValue(arguments, "--set", [&](const QString &assignment) {
        const auto [address, number] = splitAssignment(assignment);
        setValue(chosen.scene, parseCell(chosen.scene, address, chosen.head), parseTyped(number));
    });
}

template <class Value, class Parser>
void setOption(const Arguments &arguments, const QString &key, Scene &scene,
               Value OptionFields<std::type_identity_t>::*option, Parser parse) {
    forEachValue(arguments, key, [&](const QString &text) {
        scene.options.*option = parse(text);
        validateScene(scene);
    });
}

Scale parseScale(const QString &text) {
    return text.isEmpty() || text.front().isLetter() ? scaleNamed(text)
                                                     : Scale{Scale::Custom, parseTyped(text)};
}

void setScale(const Arguments &arguments, ChosenScene &chosen) {
    setOption(arguments, "--scale", chosen.scene, &Options::scale, parseScale);
}

void setTemperature(const Arguments &arguments, ChosenScene &chosen) {
    setOption(arguments, "--temperature", chosen.scene, &Options::temperature, parseTyped);
}

void setMask(const Arguments &arguments, ChosenScene &chosen) {
    setOption(arguments, "--mask", chosen.scene, &Options::mask, parseMask);
}

void setPositions(const Arguments &arguments, ChosenScene &chosen) {
    setOption(arguments, "--positions", chosen.scene, &Options::positions, positionsNamed);
}

void setQueryOffset(const Arguments &arguments, ChosenScene &chosen) {
    chosen.scene.options.queryOffset = *arguments.integer("--query-offset", 0, limits::position);
}

void setFirstPosition(const Arguments &arguments, ChosenScene &chosen) {
    chosen.scene.options.firstPosition =
        *arguments.integer("--first-position", 0, limits::position);
}

QStringList partNames() {
    QStringList names;
    Options options;
    forEachPart([&](const char *key, bool &) { names << key; }, options);
    return names;
}

void switchPartsOff(const Arguments &arguments, ChosenScene &chosen) {
    forEachValue(arguments, "--without", [&](const QString &name) {
        if (!chosen.scene.block)
            throw Error(tr("this scene has no block"));
        forEachPart([&](const char *key, bool &isOn) { isOn = isOn && name != key; },
                    chosen.scene.options);
    });
}

Pooling poolingOf(const Arguments &arguments) {
    const QStringList leftOut = arguments.texts("--leave-out");
    return {arguments.text("--head") == "mean", arguments.has("--words"), leftOut.contains("first"),
            leftOut.contains("markers"), !arguments.has("--no-rescale")};
}

// In the order in which they act, whatever their order on the command line.
QList<SceneOption> allSceneOptions() {
    using enum SceneOption::Kind;
    // clang-format off
    return {
        {Source, {{"FILE", {}, tr("A scene file; without one, the dinner example")}}, openFile},
        {Source, {{"--example", "NAME", tr("A built-in scene; see the examples command")}}, openExample},
        modelOptions(),
        {Change, {{"--sentences", "FILE", tr("Other training sentences for a scene with a vocabulary, one on each line; it starts untrained")}}, takeSentences},
        {Change, {{"--untrained", "SEED", tr("Fresh random weights for a scene with a vocabulary")}}, startUntrained},
        {Change, {{"--text", "TEXT", tr("What the model, or a scene with a vocabulary, reads")}}, takePrompt},
        {Change, {{"--layer", "N", tr("The layer on show, of a model, a scene or loaded weights, from 1")}}, chooseLayer},
        {Change, {{"--head", "N|mean", tr("The head on show, from 1; or the mean of the heads’ weights")},
                  {"--words", {}, tr("Merge the pieces of each word: their weights are added as keys and averaged as queries")},
                  {.name = "--leave-out", .help = tr("Leave the first key, or markers such as [SEP], out of the weights; repeatable"), .choices = {"first", "markers"}, .repeatable = true},
                  {.name = "--no-rescale", .help = tr("Do not make the rest of each row add up to 1 again"), .needs = "--leave-out"}}, chooseHead},
        loadOptions(),
        {Change, {{.name = "--set", .value = "CELL=NUMBER", .help = tr("Change an input, such as 'x[Alex,spicy]=0.2'; repeatable"), .repeatable = true}}, setValues},
        {Change, {{"--scale", "sqrt_dk|none|NUMBER", tr("What the scores are divided by")}}, setScale},
        {Change, {{"--temperature", "NUMBER", tr("Divides the scores further; below 1 sharpens the weights")}}, setTemperature},
        {Change, {{"--mask", "none|causal|WINDOW|ROWS", tr("Who may attend to whom; WINDOW as in '{\"before\":2,\"after\":0}', ROWS as in '[[true,false],[true,true]]'")}}, setMask},
        {Change, {{"--positions", "KIND", tr("none; sinusoidal, added to x; rope and rope_interleaved, which turn q and k; or alibi")}}, setPositions},
        {Change, {{"--query-offset", "N", tr("The first query’s place among the keys, from 0")}}, setQueryOffset},
        {Change, {{"--first-position", "N", tr("Move every token along by this many places")}}, setFirstPosition},
        {Change, {{.name = "--without", .help = tr("Switch a part of the block off; repeatable"), .choices = partNames(), .repeatable = true}}, switchPartsOff},
        headsOffOption(),
    };
    // clang-format on
}

} // namespace

SnapshotPtr ChosenScene::evaluate() const {
    try {
        return std::make_shared<const Snapshot>(scene);
    } catch (const Error &error) {
        throw path.isEmpty() ? error : error.within(path);
    }
}

void ChosenScene::requireHead(const Arguments &arguments) const {
    forEachValue(arguments, "--head",
                 [&](const QString &) { requireStage(scene, Stage::Weights, head); });
}

void ChosenScene::pool() {
    if (pooling == Pooling())
        return;
    const SnapshotPtr whole = evaluate();
    const Scene pooled = pooledScene(*whole, pooling);
    before = before == scene ? pooled : pooledScene(Snapshot(before), pooling);
    scene = pooled;
    head = std::min(head, scene.headCount() - 1);
    pooling = {};
}

Scene ChosenScene::toKeep() const {
    Scene kept = evaluate()->scene();
    if (kept.model)
        kept.model->head = head;
    return kept;
}

void ChosenScene::refuseAsOutput(const QString &output) const {
    refuseToReplace(inputs + QStringList{path}, output);
}

void ChosenScene::tellNotes() const {
    for (const QString &note : notes + takeMissingFontNotes())
        writeMessage(tr("note: %1").arg(note));
}

void refuseToReplace(const QStringList &inputs, const QString &output) {
    std::error_code absent;
    for (const QString &input : inputs)
        if (std::filesystem::equivalent(QFileInfo(input).filesystemFilePath(),
                                        QFileInfo(output).filesystemFilePath(), absent))
            throw Error(tr("%1: writing it would replace the input %2; choose another name")
                            .arg(output, input));
}

QList<Option> sceneOptions() {
    QList<Option> options;
    for (const SceneOption &each : allSceneOptions())
        options << each.options;
    return options;
}

ChosenScene chooseScene(const Arguments &arguments, ModelDepth depth, PoolingUse use) {
    QList<SceneOption> sources, changes;
    for (const SceneOption &each : allSceneOptions())
        if (arguments.has(each.options.first().key()))
            (each.kind == SceneOption::Source ? sources : changes) << each;
    if (sources.size() > 1)
        throw UsageError(
            tr("give %1 or %2, not both")
                .arg(sources[0].options.first().key(), sources[1].options.first().key()));
    ChosenScene chosen{.pooling = poolingOf(arguments), .modelDepth = depth};
    (sources.isEmpty() ? openExample : sources.first().apply)(arguments, chosen);
    chosen.head = openingHead(chosen.scene);
    const Scene source = chosen.before = chosen.scene;
    for (const SceneOption &change : changes)
        change.apply(arguments, chosen);
    if (const QString note = arguments.has("--load") ? unseenKeysNote(chosen.scene) : QString();
        !note.isEmpty())
        chosen.notes << note;
    chosen.changed = chosen.scene != source;
    predictAgain(chosen);
    if (use == PoolingUse::InScene)
        chosen.pool();
    return chosen;
}

} // namespace attention
