#include "core/model/model_files.h"

#include "core/io/files/files.h"
#include "core/io/files/json_object.h"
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
    return naming(path, [&] { return ModelConfig::parse(bytes); });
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

ModelWeights readWeights(const QDir &folder, const ModelConfig &config) {
    const QString path = folder.filePath(weightsFile);
    const Safetensors file = Safetensors::open(path);
    return naming(path, [&] { return ModelWeights::find(file, config); });
}

} // namespace attention
