#include "core/model/tokenizer_folder.h"

#include "core/io/files/files.h"
#include "core/io/files/json_object.h"
#include "core/model/locate.h"
#include "core/model/tokenizers/tokenizer_config.h"

namespace attention {

std::unique_ptr<const Tokenizer> openTokenizer(const QDir &folder, const QString &modelType,
                                               const QString &statedClass) {
    const auto naming = [&](const char *name, const auto &work) {
        try {
            return work();
        } catch (const Error &error) {
            throw error.within(folder.filePath(name));
        }
    };
    const auto read = [&](const char *name, const auto &parse) {
        const QByteArray bytes = readFile(folder.filePath(name));
        return naming(name, [&] { return parse(bytes); });
    };
    TokenizerFile file = read(tokenizerFile, TokenizerFile::parse);
    if (folder.exists(tokenizerConfigFile)) {
        QJsonObject settings = read(tokenizerConfigFile, parseJsonObject);
        if (!settings.contains("added_tokens_decoder") && folder.exists(specialTokensFile)) {
            const QJsonObject special = read(specialTokensFile, parseJsonObject);
            for (const QString &role : special.keys())
                settings[role] = special[role];
        }
        if (!settings.value("tokenizer_class").isString())
            settings["tokenizer_class"] = statedClass;
        naming(tokenizerConfigFile, [&] { applyTokenizerConfig(file, settings, modelType); });
    }
    return naming(tokenizerFile,
                  [&] { return std::make_unique<const Tokenizer>(std::move(file)); });
}

} // namespace attention
