#include "core/base/limits.h"
#include "core/io/scene/scene_json.h"
#include "core/scene/option_names.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace attention {
namespace {

constexpr int largest = std::numeric_limits<int>::max();

QList<LikelyToken> readTokens(const JsonValue &list) {
    QList<LikelyToken> tokens;
    for (const JsonValue &entry : list.items()) {
        const std::vector<JsonValue> pair = entry.items();
        if (pair.size() != 2)
            entry.refuse(tr("expected a token and its probability, such as [\"the\", 0.25]"));
        tokens.append({pair[0].text(), pair[1].number()});
    }
    return tokens;
}

void writeTokens(JsonWriter &json, const QString &key, const QList<LikelyToken> &tokens) {
    if (!tokens.isEmpty())
        json.key(key).list([&] {
            for (const LikelyToken &token : tokens)
                json.item().pair(token.label, token.probability);
        });
}

QList<int> readIds(const JsonValue &list) {
    return list.integers(0, largest);
}

void writeIds(JsonWriter &json, const QString &key, const QList<int> &ids) {
    if (!ids.isEmpty() && !ids.contains(-1))
        json.key(key).integers(ids);
}

// Sampling acts on the whole vocabulary. Past the likeliest, probabilities within a tenth of each
// other are saved as their mean, which moves a chance by about 1e-4 of itself.
constexpr int exactLevels = 100, mostSavedTokens = 500'000;

void writeLevels(JsonWriter &json, const std::vector<double> &sorted) {
    const auto band = [](double probability) { return std::floor(10 * std::log(probability)); };
    QList<double> levels;
    QList<int> counts;
    for (auto first = sorted.begin(); first != sorted.end(); first += counts.last()) {
        const auto end = counts.size() < exactLevels
                             ? first + 1
                             : std::partition_point(first + 1, sorted.end(), [&](double each) {
                                   return band(each) == band(*first);
                               });
        counts << int(end - first);
        levels.push_back(
            std::clamp(std::accumulate(first, end, 0.0) / counts.last(), *(end - 1), *first));
    }
    json.key("next_levels").numbers(levels);
    writeIds(json, "next_counts", counts);
}

void readLevels(const JsonValue &object, Prediction &prediction) {
    const auto list = object.find("next_levels"), countList = object.find("next_counts");
    if (!list && !countList)
        return;
    const std::vector<JsonValue> levels = list ? list->items() : std::vector<JsonValue>();
    const std::vector<JsonValue> counts = countList ? countList->items() : std::vector<JsonValue>();
    if (levels.empty() || levels.size() != counts.size())
        object.refuse(tr("expected one of \"next_counts\" for each of \"next_levels\""));
    std::vector<double> sorted;
    for (std::size_t at = 0; at < levels.size(); ++at) {
        const double level = levels[at].number();
        if (at == 0 ? level <= 0 || level > 1 : level < 0 || level > sorted.back())
            levels[at].refuse(tr("expected probabilities, largest first"));
        const int count = counts[at].integer(1, mostSavedTokens - int(sorted.size()));
        sorted.insert(sorted.end(), std::size_t(count), level);
    }
    prediction.sorted = std::make_shared<const std::vector<double>>(std::move(sorted));
}

void readNextTokens(const JsonValue &object, QList<LikelyToken> &tokens) {
    read(object, "next_tokens", tokens, readTokens);
    if (const auto list = object.find("next_ids")) {
        const QList<int> ids = readIds(*list);
        if (ids.size() != tokens.size())
            list->refuse(tr("expected an id for each of \"next_tokens\""));
        for (qsizetype rank = 0; rank < ids.size(); ++rank)
            tokens[rank].id = ids[rank];
    }
}

PatchGrid readPatches(const JsonValue &value) {
    const auto [rows, columns] = value.twoNumbers();
    return {rows.integer(1, limits::tokens), columns.integer(1, limits::tokens)};
}

// A file says only whether its layer was edited. One of version 1 does not, but its options show:
// a model that predicts has a causal mask, and none had a temperature or positions.
Scene asModelGave(Scene scene) {
    if (scene.model->sizes)
        return scene;
    scene.options.temperature = 1;
    scene.options.positions = Positions::None;
    if (!scene.model->prediction.next.isEmpty())
        scene.options.mask = {Mask::Causal};
    return scene;
}

} // namespace

void requireRoomForPredictions(const QList<SharedScene> &scenes) {
    constexpr int most = 1 << 26;
    qint64 count = 0;
    for (const SharedScene &scene : scenes)
        if (const std::optional<ModelSource> &model = scene->model;
            model && model->prediction.sorted)
            count += std::ssize(*model->prediction.sorted);
    if (count > most)
        throw Error(
            tr("the scenes’ predictions have more than the limit of %1 tokens in all").arg(most));
}

void readModel(const JsonValue &object, Scene &scene) {
    object.allowKeys({"name",        "text",        "pair",        "target",        "written",
                      "image",       "patches",     "attention",   "layer",         "head",
                      "sizes",       "edited",      "up_to_date",  "next_tokens",   "next_ids",
                      "next_levels", "next_counts", "next_before", "layer_guesses", "cache"});
    ModelSource &model = scene.model.emplace();
    read(object, "name", model.name, &JsonValue::text);
    read(object, "text", model.input.text, &JsonValue::text);
    read(object, "pair", model.input.pair, &JsonValue::text);
    read(object, "target", model.input.target, &JsonValue::text);
    read(object, "written", model.input.written, readIds);
    read(object, "image", model.input.image, readImage);
    read(object, "patches", model.patches, readPatches);
    read(object, "sizes", model.sizes, readSizes);
    if (const auto cache = object.find("cache")) {
        cache->allowKeys({"layers", "tokens"});
        model.cachedLayers = cache->require("layers").integer(1, limits::position);
        model.cachedTokens = cache->require("tokens").integer(1, limits::position);
    }
    if (const auto kind = object.find("attention")) {
        model.layer.kind = readNamed(*kind, attentionNamed);
        model.isEncoderDecoder = true;
    }
    if (const auto layer = object.find("layer"))
        model.layer.layer = layer->integer(1, limits::position) - 1;
    if (const auto head = object.find("head"))
        model.head = head->integer(1, limits::heads) - 1;
    readNextTokens(object, model.prediction.next);
    readLevels(object, model.prediction);
    read(object, "next_before", model.prediction.before, readTokens);
    read(object, "layer_guesses", model.prediction.byLayer, readTokens);

    bool edited = false;
    read(object, "edited", edited, &JsonValue::flag);
    bool upToDate = !edited;
    read(object, "up_to_date", upToDate, &JsonValue::flag);
    if (!edited)
        model.given = SharedScene(asModelGave(scene));
    if (edited && upToDate)
        setPrediction(scene, model.prediction);
    else if (!edited && !upToDate) // Heads were switched since.
        model.prediction.madeFor = SharedScene(Scene());
}

void writeModel(JsonWriter &json, const Scene &scene) {
    const ModelSource &model = *scene.model;
    write(json, "name", model.name);
    write(json, "text", model.input.text);
    write(json, "pair", model.input.pair);
    if (model.input.target)
        json.key("target").text(*model.input.target);
    writeIds(json, "written", model.input.written);
    write(json, "image", QString::fromLatin1(model.input.image.toBase64()));
    if (model.patches.count() > 0)
        json.key("patches").integers({model.patches.rows, model.patches.columns});
    if (model.isEncoderDecoder)
        json.key("attention").text(nameOf(model.layer.kind));
    json.key("layer").number(model.layer.layer + 1);
    if (model.head != 0)
        json.key("head").number(model.head + 1);
    if (model.sizes)
        writeSizes(json.key("sizes"), *model.sizes);
    if (model.cachedLayers > 0)
        json.key("cache").object([&] {
            json.key("layers").number(model.cachedLayers);
            json.key("tokens").number(model.cachedTokens);
        });
    const bool edited = !isAsModelGave(scene), upToDate = isPredictionCurrent(scene);
    if (edited)
        json.key("edited").flag(true);
    if (upToDate == edited && !model.prediction.next.isEmpty())
        json.key("up_to_date").flag(upToDate);
    writeTokens(json, "next_tokens", model.prediction.next);
    QList<int> ids;
    for (const LikelyToken &token : model.prediction.next)
        ids << token.id;
    writeIds(json, "next_ids", ids);
    if (const auto &sorted = model.prediction.sorted;
        sorted && !scene.hasPatches() && std::ssize(*sorted) <= mostSavedTokens)
        writeLevels(json, *sorted);
    writeTokens(json, "next_before", model.prediction.before);
    writeTokens(json, "layer_guesses", model.prediction.byLayer);
}

} // namespace attention
