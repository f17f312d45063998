#include "core/io/scene/scene_file.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/files/json_limits.h"
#include "core/io/files/parse_file.h"
#include "core/io/scene/block_keys.h"
#include "core/io/scene/scene_json.h"
#include "core/scene/option_names.h"
#include "core/scene/validate.h"

namespace attention {
namespace {

using attention::write;

// A model's matrices are packed, which makes them a quarter of the size.
void write(JsonWriter &json, const QString &key, const Matrix &matrix, bool packed) {
    constexpr int fewestPacked = 256; // A smaller one is better left readable.
    if (packed && matrix.size() >= fewestPacked)
        json.key(key).packedMatrix(matrix);
    else if (!matrix.empty())
        json.key(key).matrix(matrix);
}

void writeBias(JsonWriter &json, const QString &key, const Matrix &bias) {
    if (!bias.empty())
        json.key(key).row(bias, 0);
}

void write(JsonWriter &json, const QString &key, const QMap<QString, QString> &texts) {
    if (!texts.isEmpty())
        json.key(key).object([&] {
            for (auto entry = texts.begin(); entry != texts.end(); ++entry)
                json.key(entry.key()).text(entry.value());
        });
}

void writeOption(JsonWriter &json, const Scale &scale) {
    scale.kind == Scale::Custom ? json.number(scale.divisor) : json.text(nameOf(scale.kind));
}

void writeOption(JsonWriter &json, const Mask &mask) {
    if (mask.kind != Mask::Window) {
        mask.kind == Mask::Custom ? json.flags(mask) : json.text(nameOf(mask.kind));
        return;
    }
    json.object([&] {
        for (const auto &[key, limit] :
             {std::pair("before", mask.before), {"after", mask.after}, {"length", mask.length}})
            if (limit != Mask::unlimited)
                json.key(key).number(limit);
    });
}

void writeOption(JsonWriter &json, Positions positions) {
    json.text(nameOf(positions));
}

void writeOption(JsonWriter &json, double number) {
    json.number(number);
}

void writeOption(JsonWriter &json, int count) {
    json.number(count);
}

void writeOption(JsonWriter &json, bool flag) {
    json.flag(flag);
}

void writeOption(JsonWriter &json, const QList<HeadPlace> &heads) {
    QStringList names;
    for (const HeadPlace &place : heads)
        names << nameOf(place);
    json.texts(names);
}

// What has a row for each token stays readable for longer.
void writeTokenRows(JsonWriter &json, const QString &key, const Matrix &matrix, bool packed) {
    constexpr int mostReadable = 1 << 15;
    write(json, key, matrix, packed && matrix.size() > mostReadable);
}

void writeGroup(JsonWriter &json, const TokenGroup &group, bool packed) {
    write(json, "tokens", group.tokens);
    const auto writeFromOne = [&](const char *key, const QList<int> &numbers) {
        if (!numbers.isEmpty())
            json.key(key).list([&] {
                for (const int number : numbers)
                    json.item().number(number + 1);
            });
    };
    writeFromOne("colours", group.colours);
    writeFromOne("segments", group.segments);
    write(json, "features", group.features);
    writeTokenRows(json, "x", group.x, packed);
}

void writeHead(JsonWriter &json, const Head &head, bool packed) {
    const std::array<std::pair<QString, const Projection *>, 3> parts{
        {{"query", &head.query}, {"key", &head.key}, {"value", &head.value}}};
    write(json, "name", head.name);
    if (head.keysFrom)
        json.key("kv_from").number(*head.keysFrom + 1);
    for (const auto &[name, part] : parts)
        write(json, name + "_labels", part->labels);
    write(json, "weights", head.givenWeights, false);
    for (const auto &[name, part] : parts) {
        write(json, "w_" + name.left(1), part->weights, packed);
        writeBias(json, "b_" + name.left(1), part->bias);
        write(json, name.left(1), part->direct, false);
        writeBias(json, "gain_" + name.left(1), part->gain);
    }
    write(json, "score_bias", head.scoreBias, packed);
}

void writeAttention(JsonWriter &json, const SceneLayer &layer, bool packed) {
    json.key("heads").list([&] {
        for (const Head &head : layer.heads)
            json.item().object([&] { writeHead(json, head, packed); });
    });
    write(json, "w_o", layer.outputWeights, packed);
    writeBias(json, "b_o", layer.outputBias);
}

void writeBlockForm(JsonWriter &json, const BlockForm &form) {
    json.key("norm").text(nameOf(form.norm));
    json.key("order").text(nameOf(form.order));
    json.key("activation").text(nameOf(form.activation));
    if (form.epsilon != BlockForm().epsilon)
        json.key("epsilon").number(form.epsilon);
    write(json, "hidden_labels", form.hiddenLabels);
}

// The first layer's block has the form too.
void writeBlock(JsonWriter &json, const Scene &scene, int layer) {
    if (!scene.block)
        return;
    json.key("block").object([&] {
        if (layer == 0)
            writeBlockForm(json, *scene.block);
        for (const auto &[name, member, isRow] : blockKeys) {
            const Matrix &matrix = scene.layer(layer).blockWeights.*member;
            isRow ? writeBias(json, name, matrix)
                  : write(json, name, matrix, scene.model.has_value());
        }
    });
}

void writeLanguage(JsonWriter &json, const Language &language) {
    write(json, "vocabulary", language.words);
    if (!language.sentences.isEmpty())
        json.key("sentences").list([&] {
            for (const QString &sentence : language.sentences)
                json.item().text(sentence);
        });
    write(json, "w_e", language.embeddings, false);
    write(json, "w_u", language.unembedding, false);
}

void writeRestOfStack(JsonWriter &json, const Scene &scene) {
    writeBlock(json, scene, 0);
    if (scene.layerCount() > 1)
        json.key("later_layers").list([&] {
            for (int layer = 1; layer < scene.layerCount(); ++layer)
                json.item().object([&] {
                    writeAttention(json, scene.layer(layer), scene.model.has_value());
                    writeBlock(json, scene, layer);
                });
        });
}

bool hasScoreBias(const Head &head) {
    return !head.scoreBias.empty();
}

// Score biases have a row for each token. Unless all heads have one, they count as weights.
SceneLayer weightsOf(SceneLayer layer) {
    if (std::ranges::all_of(layer.heads, hasScoreBias))
        for (Head &head : layer.heads)
            head.scoreBias = {};
    return layer;
}

// Two prompts share a whole language model; two texts of a pretrained model share its layer.
bool shareWeights(const Scene &first, const Scene &second) {
    if (first.language || second.language)
        return std::tie(first.language, first.block, first.layer(0), first.laterLayers) ==
               std::tie(second.language, second.block, second.layer(0), second.laterLayers);
    const SceneLayer weights = weightsOf(first);
    return first.model && !first.group.x.empty() && first.layerCount() == 1 &&
           first.block == second.block && std::ranges::none_of(weights.heads, hasScoreBias) &&
           weights == weightsOf(second);
}

} // namespace

void write(JsonWriter &json, const QString &key, const QString &text) {
    if (!text.isEmpty())
        json.key(key).text(text);
}

void write(JsonWriter &json, const QString &key, const QStringList &texts) {
    if (!texts.isEmpty())
        json.key(key).texts(texts);
}

void writeOptions(JsonWriter &json, const OptionChanges &options) {
    forEachOption(
        [&](const char *key, const auto &option) {
            if (option)
                writeOption(json.key(key), *option);
        },
        options);
}

void writeScene(JsonWriter &json, const Scene &scene, const std::vector<const Scene *> &earlier) {
    write(json, "title", scene.title);
    writeGroup(json, scene.group, scene.model.has_value());
    if (scene.context)
        json.key("context").object(
            [&] { writeGroup(json, *scene.context, scene.model.has_value()); });
    const auto twin = std::ranges::find_if(
        earlier, [&](const Scene *other) { return shareWeights(scene, *other); });
    if (twin == earlier.end()) {
        if (scene.language)
            writeLanguage(json, *scene.language);
        writeAttention(json, scene, scene.model.has_value());
        writeRestOfStack(json, scene);
    } else {
        json.key("weights_of").number(double(twin - earlier.begin()));
        if (hasScoreBias(scene.heads.front()))
            json.key("score_biases").list([&] {
                for (const Head &head : scene.heads)
                    json.item().object([&] { write(json, "score_bias", head.scoreBias, true); });
            });
    }
    writeOptions(json, optionChanges({}, scene.options));
    if (scene.decimals != Scene().decimals)
        json.key("decimals").number(scene.decimals);
    if (scene.sliderRange)
        json.key("slider_range").numbers({scene.sliderRange->low, scene.sliderRange->high});
    if (scene.goal)
        json.key("goal").object([&] { writeGoal(json, *scene.goal); });
    writeTraining(json, scene);
    write(json, "story", scene.story);
    write(json, "glossary", scene.glossary);
    if (scene.model)
        json.key("model").object([&] { writeModel(json, scene); });
}

QByteArray serialiseScene(const Scene &scene) {
    validateScene(scene);
    QByteArray bytes;
    JsonWriter json([&](const QByteArray &piece) {
        if (bytes.size() + piece.size() > limits::fileBytes)
            throw Error(tr("the scene would be larger than the limit of %1 MB")
                            .arg(limits::fileBytes >> 20));
        bytes += piece;
    });
    json.object([&] {
        json.key("format").text(sceneFormatName);
        json.key("version").number(sceneFormatVersion);
        writeScene(json, scene, {});
        if (scene.lesson != Lesson())
            json.key("lesson").object([&] { writeLesson(json, scene); });
    });
    refusePastLimits(bytes);
    return bytes;
}

void writeSceneFile(const QString &path, const Scene &scene) {
    writeFile(path,
              within(tr("%1: cannot be written").arg(path), [&] { return serialiseScene(scene); }));
}

} // namespace attention
