#pragma once

#include "core/graph/sampling.h"
#include "core/graph/snapshot.h"
#include "core/io/files/files.h"
#include "core/io/files/json_object.h"
#include "core/model/inspect.h"
#include "core/model/layer_scene.h"

#include <QDir>

// What this program makes of the requests that reference.py gives to transformers.
namespace attention {

inline ModelInput inputOf(const Model &model, const QJsonValue &request, const QDir &folder) {
    ModelInput input{.text = request["text"].toString(), .pair = request["pair"].toString()};
    if (request["target"].isString())
        input.target = request["target"].toString();
    if (request["image"].isString())
        input.image =
            fitPhoto(readFile(folder.filePath(request["image"].toString())), model.photoRecipe());
    return input;
}

inline ModelRunPtr runOf(const ModelPtr &model, const QJsonValue &request, const QDir &folder) {
    RunOptions options;
    if (const QJsonValue off = request["off"]; off.isArray())
        options.intervention.headsOff
            << HeadPlace{model->config().layerOf(off[0].toInt()), off[1].toInt()};
    return runModel(model, inputOf(*model, request, folder), options);
}

inline QJsonArray idsOf(const Model &model, const QJsonValue &request) {
    QJsonArray ids;
    if (!model.config().readsImages())
        for (const Token &token :
             model.tokenizer().encode(request["text"].toString(), request["pair"].toString()))
            ids << token.id;
    return ids;
}

/// Every head's weights, block by block, from the forward pass's own kernels.
inline std::vector<Matrix> engineWeights(const ModelRun &run) {
    const ModelConfig &config = run.model->config();
    std::vector<Matrix> all(std::size_t(config.blockCount()) * config.heads);
    for (const auto kind : {AttentionKind::Encoder, AttentionKind::Decoder, AttentionKind::Cross}) {
        const int queries = int(run.queries(kind).size()), keys = int(run.keys(kind).size());
        if (config.layerCount(kind) > 0)
            forEachHead(run, kind, {0, queries}, [&](int layer, int head, auto weights) {
                all[config.blockOf({layer, kind}) * config.heads + head] = Matrix::generate(
                    queries, keys, [&](int query, int key) { return weights.row(query)[key]; });
            });
    }
    return all;
}

/// The same, as the window computes them from each block's scene.
inline std::vector<Matrix> sceneWeights(const ModelRun &run) {
    const ModelConfig &config = run.model->config();
    std::vector<Matrix> all;
    for (int block = 0; block < config.blockCount(); ++block) {
        const Snapshot snapshot(layerScene(run, config.layerOf(block)));
        for (int head = 0; head < config.heads; ++head)
            all.push_back(snapshot.matrix(Stage::Weights, head));
    }
    return all;
}

inline QJsonArray greedyIds(const ModelPtr &model, const QString &text, int count) {
    const auto likeliest = [](const std::vector<double> &next) { return Sampler().choose(next); };
    QJsonArray ids;
    for (const int id : continueText(model, {text}, count, likeliest))
        ids << id;
    return ids;
}

} // namespace attention
