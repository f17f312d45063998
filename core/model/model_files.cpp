#include "core/model/model_files.h"

#include "core/io/files/files.h"
#include "core/io/files/json_object.h"
#include "core/model/families/families.h"
#include "core/model/locate.h"
#include "core/model/tokenizers/tokenizer_config.h"

namespace attention {
namespace {

template <class Work>
auto naming(const QString &path, Work work) {
    try {
        return work();
    } catch (const Error &error) {
        throw error.within(path);
    }
}

QJsonObject readObject(const QString &path) {
    const QByteArray bytes = readFile(path);
    return naming(path, [&] { return parseJsonObject(bytes); });
}

} // namespace

ModelConfig readConfig(const QDir &folder) {
    const QString path = folder.filePath(configFile);
    const QByteArray bytes = readFile(path);
    ModelConfig config = naming(path, [&] { return ModelConfig::parse(bytes); });
    if (config.readsImages()) {
        const PhotoRecipe recipe = readPhotoRecipe(folder, config);
        config.patchRows = recipe.height / config.patchSide;
        config.patchColumns = recipe.width / config.patchSide;
        if (const int patches = config.patchRows * config.patchColumns;
            patches < 1 || patches >= limits::tokens)
            throw Error(tr("%1: an image must have from 1 to %2 patches")
                            .arg(path, QString::number(limits::tokens - 1)));
    }
    if (const QString other = folder.filePath("generation_config.json"); QFileInfo::exists(other)) {
        const ConfigFile settings(readObject(other));
        config.endTokens =
            naming(other, [&] { return settings.ids("eos_token_id", config.endTokens); });
    }
    return config;
}

PhotoRecipe readPhotoRecipe(const QDir &folder, const ModelConfig &config) {
    const QString path = folder.filePath("preprocessor_config.json");
    const QJsonObject file = readObject(path);
    return naming(path, [&] { return PhotoRecipe::from(file, config.type); });
}

std::unique_ptr<const Tokenizer> readTokenizer(const QDir &folder, const ModelConfig &config) {
    const QString path = folder.filePath(tokenizerFile);
    QJsonObject file = readObject(path);
    if (const QString other = folder.filePath(tokenizerConfigFile); QFileInfo::exists(other)) {
        QJsonObject settings = readObject(other);
        if (!settings.value("tokenizer_class").isString())
            settings["tokenizer_class"] = config.tokenizerClass;
        file = naming(other, [&] { return withTokenizerConfig(file, settings); });
    }
    return naming(path, [&] { return Tokenizer::from(file); });
}

QString weightsPath(const QDir &folder) {
    const QString whole = folder.filePath(weightsFile), index = whole + ".index.json";
    return !QFileInfo::exists(whole) && QFileInfo::exists(index) ? index : whole;
}

ModelWeights readWeights(const QDir &folder, const ModelConfig &config) {
    const QString path = weightsPath(folder);
    const Safetensors file =
        path.endsWith(".json") ? Safetensors::openShards(path) : Safetensors::open(path);
    return naming(path, [&] { return familyOf(config.type).weights(file, config); });
}

} // namespace attention
