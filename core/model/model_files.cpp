#include "core/model/model_files.h"

#include "core/io/files/json_object.h"
#include "core/io/files/parse_file.h"
#include "core/model/families/families.h"
#include "core/model/locate.h"
#include "core/model/memory.h"
#include "core/model/tokenizers/tokenizer_config.h"

namespace attention {
namespace {

QJsonObject readObject(const QString &path) {
    return parseFile(path, parseJsonObject);
}

PhotoRecipe readPhotoRecipe(const QDir &folder, const ModelConfig &config) {
    const QString path = folder.filePath(preprocessorFile);
    const QJsonObject file = readObject(path);
    return within(path, [&] { return PhotoRecipe::from(file, config.type); });
}

} // namespace

ModelSettings readSettings(const QDir &folder) {
    const QString path = folder.filePath(configFile);
    ModelConfig config = parseFile(path, ModelConfig::parse);
    PhotoRecipe recipe;
    if (config.readsImages()) {
        recipe = readPhotoRecipe(folder, config);
        config.patchRows = recipe.height / config.patchSide;
        config.patchColumns = recipe.width / config.patchSide;
        if (const int patches = config.patchRows * config.patchColumns;
            patches < 1 || patches >= limits::tokens)
            throw Error(tr("%1: an image must have from 1 to %2 patches")
                            .arg(path, QString::number(limits::tokens - 1)));
    }
    if (const QString other = folder.filePath(generationFile); QFileInfo::exists(other)) {
        const ConfigFile settings(readObject(other));
        config.endTokens =
            within(other, [&] { return settings.ids("eos_token_id", config.endTokens); });
    }
    return {config, recipe};
}

std::unique_ptr<const Tokenizer> readTokenizer(const QDir &folder, const ModelConfig &config) {
    const QString path = folder.filePath(tokenizerFile);
    TokenizerFile file = parseFile(path, TokenizerFile::parse);
    if (folder.exists(tokenizerConfigFile)) {
        const QString other = folder.filePath(tokenizerConfigFile);
        QJsonObject settings = readObject(other);
        if (!settings.contains("added_tokens_decoder") && folder.exists(specialTokensFile)) {
            const QJsonObject special = readObject(folder.filePath(specialTokensFile));
            for (const QString &role : special.keys())
                settings[role] = special[role];
        }
        if (!settings.value("tokenizer_class").isString())
            settings["tokenizer_class"] = config.tokenizerClass;
        within(other, [&] { applyTokenizerConfig(file, settings, config.type); });
    }
    return within(path, [&] { return std::make_unique<const Tokenizer>(std::move(file)); });
}

QString weightsPath(const QDir &folder) {
    const QString whole = folder.filePath(weightsFile), index = folder.filePath(weightsIndexFile);
    return !QFileInfo::exists(whole) && QFileInfo::exists(index) ? index : whole;
}

ModelWeights readWeights(const QDir &folder, const ModelConfig &config) {
    const QString path = weightsPath(folder);
    qint64 bytes = 0;
    const QStringList parts = weightFilesIn(folder.path());
    for (const QString &part : parts)
        bytes += QFileInfo(part).size();
    within(path, [&] { requireMemoryFor(bytes); });
    const Safetensors file = Safetensors::openShards(parts);
    return within(path, [&] { return familyOf(config.type).weights(file, config); });
}

} // namespace attention
