#pragma once

#include "core/base/error.h"

#include <QStringList>

namespace attention {

inline constexpr auto configFile = "config.json";
inline constexpr auto generationFile = "generation_config.json";
inline constexpr auto tokenizerFile = "tokenizer.json";
inline constexpr auto tokenizerConfigFile = "tokenizer_config.json";
inline constexpr auto specialTokensFile = "special_tokens_map.json";
inline constexpr auto weightsFile = "model.safetensors";
inline constexpr auto weightsIndexFile = "model.safetensors.index.json"; ///< names the shards
inline constexpr auto preprocessorFile = "preprocessor_config.json";

struct OfferedModel {
    QString name;       ///< "gpt2"
    QString repository; ///< "openai-community/gpt2"
    QString summary;
};

QList<OfferedModel> offeredModels();
QStringList offeredNames();

/// The Hugging Face repository for "owner/name", for an offered model's name, or for the bare name
/// of an original BERT, GPT-2, RoBERTa or T5; otherwise empty.
QString repositoryOf(const QString &name);
/// Where this program keeps a repository that it has downloaded.
QString downloadFolder(const QString &repository);

/// `nameOrFolder` itself if it is a model's folder; else the folder of that model among this
/// program's downloads or in the user's Hugging Face cache; else empty.
QString findModel(const QString &nameOrFolder);
/// The paths of a folder's weights: its one file, or else the shards that its index names. Throws
/// an Error if the index is damaged.
QStringList weightFilesIn(const QString &folder);
/// What to tell the user when findModel finds nothing.
Error missingModel(const QString &nameOrFolder);

} // namespace attention
