#pragma once

#include "core/model/families/weights.h"
#include "core/model/photo.h"
#include "core/model/tokenizers/tokenizer.h"

#include <QDir>

// Reading the parts of a model's folder. Each function throws an Error that names the file if it is
// damaged or not supported.
namespace attention {

struct ModelSettings {
    ModelConfig config;
    PhotoRecipe photoRecipe; ///< only of a model that reads images
};

ModelSettings readSettings(const QDir &folder);
/// From tokenizer.json, and tokenizer_config.json if the folder has one.
std::unique_ptr<const Tokenizer> readTokenizer(const QDir &folder, const ModelConfig &config);
/// The one file of weights, or else the index of their shards.
QString weightsPath(const QDir &folder);
ModelWeights readWeights(const QDir &folder, const ModelConfig &config);

} // namespace attention
