#include "core/io/scene/scene_file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/number_format.h"
#include "core/io/files/parse_file.h"
#include "core/io/scene/block_keys.h"
#include "core/io/scene/scene_json.h"
#include "core/scene/option_names.h"
#include "core/scene/validate.h"

namespace attention {
namespace {

void readOption(const JsonValue &value, Scale &scale) {
    scale = value.node().kind == JsonNode::Text ? readNamed(value, scaleNamed)
                                                : Scale{Scale::Custom, value.number()};
}

Mask readWindow(const JsonValue &object) {
    object.allowKeys({"before", "after", "length"});
    const auto limit = [&](const char *key, int least) {
        const auto value = object.find(key);
        return value ? value->integer(least, limits::position) : Mask::unlimited;
    };
    return {Mask::Window, 0, {}, limit("before", 0), limit("after", 0), limit("length", 1)};
}

void readOption(const JsonValue &value, Mask &mask) {
    if (value.node().kind == JsonNode::Text)
        mask = readNamed(value, maskNamed);
    else if (value.node().kind == JsonNode::Object)
        mask = readWindow(value);
    else if (value.node().kind == JsonNode::Flags)
        mask = value.node().flags;
    else
        value.refuse(tr("expected \"none\", \"causal\", {\"before\": B, \"after\": A}, or rows of "
                        "true (may attend) and false"));
}

void readOption(const JsonValue &value, Positions &positions) {
    positions = readNamed(value, positionsNamed);
}

void readOption(const JsonValue &value, double &number) {
    number = value.number();
}

void readOption(const JsonValue &value, int &count) {
    count = value.integer(0, limits::position);
}

void readOption(const JsonValue &value, bool &flag) {
    flag = value.flag();
}

HeadPlace readHeadPlace(const JsonValue &value) {
    const QString name = value.text();
    return value.blame([&] { return headPlaceNamed(name, AttentionKind::Encoder); });
}

void readOption(const JsonValue &list, QList<HeadPlace> &heads) {
    Options options;
    for (const JsonValue &item : list.items())
        switchHead(options, readHeadPlace(item), false);
    heads = options.headsOff;
}

// The file counts them from 1.
QList<int> readIndices(const JsonValue &list) {
    QList<int> indices = list.integers(1, limits::tokens);
    for (int &index : indices)
        --index;
    return indices;
}

TokenGroup readGroup(const JsonValue &object) {
    TokenGroup group{object.require("tokens").texts()};
    read(object, "features", group.features, &JsonValue::texts);
    read(object, "x", group.x, &JsonValue::matrix);
    read(object, "colours", group.colours, readIndices);
    read(object, "segments", group.segments, readIndices);
    return group;
}

TokenGroup readContext(const JsonValue &object) {
    object.allowKeys({"tokens", "colours", "segments", "features", "x"});
    return readGroup(object);
}

Projection readProjection(const JsonValue &head, const QString &name) {
    const QString letter = name.left(1);
    Projection part;
    read(head, "w_" + letter, part.weights, &JsonValue::matrix);
    read(head, "b_" + letter, part.bias, &JsonValue::row);
    read(head, "gain_" + letter, part.gain, &JsonValue::row);
    read(head, letter, part.direct, &JsonValue::matrix);
    read(head, name + "_labels", part.labels, &JsonValue::texts);
    return part;
}

Head readHead(const JsonValue &object) {
    object.allowKeys({"name", "query_labels", "key_labels", "value_labels", "w_q", "w_k", "w_v",
                      "b_q", "b_k", "b_v", "q", "k", "v", "kv_from", "weights", "gain_q", "gain_k",
                      "score_bias"});
    Head head{{},
              readProjection(object, "query"),
              readProjection(object, "key"),
              readProjection(object, "value")};
    read(object, "name", head.name, &JsonValue::text);
    read(object, "weights", head.givenWeights, &JsonValue::matrix);
    read(object, "score_bias", head.scoreBias, &JsonValue::matrix);
    if (const auto owner = object.find("kv_from"))
        head.keysFrom = owner->integer(1, limits::heads) - 1;
    return head;
}

BlockForm readBlockForm(const JsonValue &object) {
    BlockForm form{readNamed(object.require("norm"), normNamed),
                   readNamed(object.require("order"), orderNamed),
                   readNamed(object.require("activation"), activationNamed)};
    read(object, "epsilon", form.epsilon, &JsonValue::number);
    read(object, "hidden_labels", form.hiddenLabels, &JsonValue::texts);
    return form;
}

BlockWeights readBlockWeights(const JsonValue &object, QStringList keys) {
    for (const BlockKey &each : blockKeys)
        keys << each.name;
    object.allowKeys(keys);
    BlockWeights weights;
    for (const auto &[name, member, isRow] : blockKeys)
        read(object, name, weights.*member, isRow ? &JsonValue::row : &JsonValue::matrix);
    return weights;
}

// Adds to `layer` what the object has. `formKeys` are the other keys that its block may have.
void readLayer(const JsonValue &object, SceneLayer &layer, const QStringList &formKeys) {
    if (layer.heads.empty())
        for (const JsonValue &head : object.require("heads").items())
            layer.heads.push_back(readHead(head));
    read(object, "w_o", layer.outputWeights, &JsonValue::matrix);
    read(object, "b_o", layer.outputBias, &JsonValue::row);
    if (const auto block = object.find("block"))
        layer.blockWeights = readBlockWeights(*block, formKeys);
}

std::optional<Language> readLanguage(const JsonValue &object) {
    if (!object.find("vocabulary") && !object.find("w_e") && !object.find("w_u") &&
        !object.find("sentences"))
        return std::nullopt;
    Language language{object.require("vocabulary").texts(), object.require("w_e").matrix(),
                      object.require("w_u").matrix()};
    read(object, "sentences", language.sentences, &JsonValue::texts);
    return language;
}

Interval readInterval(const JsonValue &value) {
    const auto [low, high] = value.twoNumbers();
    return {low.number(), high.number()};
}

QMap<QString, QString> readTextMap(const JsonValue &object) {
    QMap<QString, QString> texts;
    for (const JsonValue &member : object.members())
        texts.insert(member.node().key, member.text());
    return texts;
}

// All that does not depend on the text comes from `twin`.
void takeWeights(const JsonValue &object, const Scene &twin, Scene &scene) {
    std::tie(scene.layer(0), scene.block) = std::tie(twin.layer(0), twin.block);
    if (twin.language)
        std::tie(scene.language, scene.laterLayers) = std::tie(twin.language, twin.laterLayers);
    for (Head &head : scene.heads)
        head.scoreBias = {};
    if (const auto list = object.find("score_biases")) {
        const std::vector<JsonValue> biases = list->items();
        if (biases.size() != scene.heads.size())
            list->refuse(tr("expected a matrix for each head"));
        for (std::size_t head = 0; head < biases.size(); ++head) {
            biases[head].allowKeys({"score_bias"});
            scene.heads[head].scoreBias = biases[head].require("score_bias").matrix();
        }
    }
}

// The version is judged before the keys, since a newer one may bring keys of its own.
void checkHeader(const JsonValue &root) {
    const auto version = root.find("version");
    const auto format = root.find("format");
    if (format ? format->node().text != sceneFormatName : !version || !root.find("heads"))
        root.refuse(
            tr("this is not a scene file: it lacks \"format\": \"%1\"").arg(sceneFormatName));
    if (version && version->number() > sceneFormatVersion)
        version->refuse(
            tr("%1 is newer than this program, which reads up to version %2; update Attention "
               "Table")
                .arg(formatExact(version->number()), QString::number(sceneFormatVersion)));
}

} // namespace

QStringList optionKeys() {
    QStringList keys;
    forEachOption([&](const char *key) { keys << key; });
    return keys << "decimals";
}

StepChanges readOptions(const JsonValue &object) {
    StepChanges changes;
    forEachOption(
        [&](const char *key, auto &option) {
            if (const auto value = object.find(key))
                readOption(*value, option.emplace());
        },
        changes.options);
    if (const auto decimals = object.find("decimals"))
        changes.decimals = decimals->integer(0, limits::decimals);
    return changes;
}

Scene readScene(const JsonValue &object, const QStringList &otherKeys,
                const QList<SharedScene> &earlier) {
    object.allowKeys(otherKeys + QStringList{"vocabulary", "w_e", "w_u", "sentences"} +
                     QStringList{"title", "tokens", "colours", "segments", "features", "x",
                                 "context", "heads", "w_o", "b_o", "block", "later_layers",
                                 "slider_range", "story", "glossary", "model", "goal", "training",
                                 "score_biases"} +
                     optionKeys());
    Scene scene;
    read(object, "title", scene.title, &JsonValue::text);
    scene.group = readGroup(object);
    read(object, "context", scene.context, readContext);
    scene.language = readLanguage(object);
    if (const auto number = object.find("weights_of")) {
        if (object.find("heads"))
            number->refuse(tr("give this or \"heads\", not both"));
        takeWeights(object, *earlier[number->integer(0, int(earlier.size()) - 1)], scene);
    } else if (const auto biases = object.find("score_biases")) {
        biases->refuse(tr("needs \"weights_of\"; a head has its own \"score_bias\""));
    }
    readLayer(object, scene, {"norm", "order", "activation", "epsilon", "hidden_labels"});
    read(object, "block", scene.block, readBlockForm);
    if (const auto layers = object.find("later_layers"))
        for (const JsonValue &layer : layers->items()) {
            layer.allowKeys({"heads", "w_o", "b_o", "block"});
            readLayer(layer, scene.laterLayers.emplace_back(), {});
        }
    const StepChanges given = readOptions(object);
    scene.options = withChanges({}, given.options);
    scene.decimals = given.decimals.value_or(scene.decimals);
    read(object, "slider_range", scene.sliderRange, readInterval);
    read(object, "goal", scene.goal, readGoal);
    if (const auto training = object.find("training"))
        readTraining(*training, scene);
    read(object, "story", scene.story, readTextMap);
    read(object, "glossary", scene.glossary, readTextMap);
    if (const auto model = object.find("model"))
        readModel(*model, scene);
    return scene;
}

Scene parseScene(const QByteArray &json) {
    const JsonNode tree = parseJsonTree(json);
    const JsonValue root(tree);
    checkHeader(root);
    Scene scene = readScene(root, {"format", "version", "lesson"}, {});
    root.require("format");
    const int version = root.require("version").integer(1, sceneFormatVersion);
    if (const auto lesson = root.find("lesson"))
        scene.lesson = readLesson(*lesson, scene);
    if (version == 1)
        keepDollarsPlain(scene);
    validateScene(scene);
    return scene;
}

Mask parseMask(const QString &text) {
    if (!text.trimmed().startsWith('[') && !text.trimmed().startsWith('{'))
        return maskNamed(text);
    const JsonNode tree = parseJsonTree("{\"mask\":" + text.toUtf8() + '}');
    Mask mask;
    readOption(JsonValue(tree).require("mask"), mask);
    return mask;
}

Scene readSceneFile(const QString &path) {
    return parseFile(path, parseScene);
}

} // namespace attention
