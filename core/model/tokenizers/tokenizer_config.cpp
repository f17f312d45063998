#include "core/model/tokenizers/tokenizer_config.h"

#include "core/io/files/json_object.h"

#include <QMap>

namespace attention {
namespace {

// BERT's and GPT-2's classes take the vocabulary from tokenizer.json and build the rest from their
// settings, defaults included. The generic class takes the file as it is.
enum class TokenizerClass { Bert, Gpt2, Generic };

TokenizerClass classOf(const QJsonObject &file, const QJsonObject &settings) {
    const QString stated = settings["tokenizer_class"].toString();
    const QString name = stated.endsWith("Fast") ? stated.chopped(4) : stated;
    const QString splitter = name.isEmpty() ? file["pre_tokenizer"]["type"].toString() : QString();
    if (splitter == "BertPreTokenizer" ||
        QStringList{"BertTokenizer", "DistilBertTokenizer", "ElectraTokenizer"}.contains(name))
        return TokenizerClass::Bert;
    if (splitter == "ByteLevel" || name == "GPT2Tokenizer")
        return TokenizerClass::Gpt2;
    if (name.isEmpty() || name == "PreTrainedTokenizer" || name == "TokenizersBackend")
        return TokenizerClass::Generic;
    throw Error(tr("the \"tokenizer_class\" \"%1\" is not supported").arg(stated.simplified()));
}

bool flag(const QJsonObject &settings, const QString &key, bool usual) {
    const QJsonValue value = settings[key];
    if (!value.isBool() && !value.isNull() && !value.isUndefined())
        throw Error(tr("\"%1\" must be true or false").arg(key));
    return value.toBool(usual);
}

// A setting gives a token as its text, or as an object like those of "added_tokens".
QJsonObject tokenIn(const QJsonValue &value) {
    return value.isObject() ? value.toObject() : QJsonObject{{"content", value.toString()}};
}

// The tokens that are found in a text before it is cut up.
class AddedTokens {
public:
    AddedTokens(const QJsonObject &file, const QJsonObject &settings)
        : m_vocabulary(file["model"]["vocab"].toObject()), m_nextId(int(m_vocabulary.size())) {
        for (const QJsonValue token : file["added_tokens"].toArray())
            put(token.toObject(), token["id"].toInt(-1));
        const QJsonObject byId = settings["added_tokens_decoder"].toObject();
        for (auto entry = byId.begin(); entry != byId.end(); ++entry) {
            bool isNumber = false;
            put(tokenIn(entry.value()), entry.key().toInt(&isNumber));
            if (!isNumber)
                throw Error(tr("the keys of \"added_tokens_decoder\" must be token ids"));
        }
        for (const char *role : {"bos", "eos", "unk", "sep", "pad", "cls", "mask"})
            addSpecial(settings[role + QString("_token")]);
        for (const char *list : {"additional_special_tokens", "extra_special_tokens"})
            for (const QJsonValue token : settings[QLatin1String(list)].toArray())
                addSpecial(token);
    }

    /// Adds a token unless it is there, and gives its id. One outside the vocabulary gets a new id.
    int addSpecial(const QJsonValue &setting) {
        QJsonObject token = tokenIn(setting);
        const QString content = token.value("content").toString();
        if (!content.isEmpty() && !m_tokens.contains(content)) {
            token["special"] = true;
            put(token, m_vocabulary.value(content).toInt(m_nextId));
        }
        return m_tokens.value(content).value("id").toInt(-1);
    }

    QJsonArray list(bool withSpecial) const {
        QJsonArray tokens;
        for (const QJsonObject &token : m_tokens)
            if (withSpecial || !token["special"].toBool())
                tokens << token;
        return tokens;
    }

private:
    void put(QJsonObject token, int id) {
        token["id"] = id;
        m_tokens[token.value("content").toString()] = token;
        if (id >= m_nextId && id < std::numeric_limits<int>::max())
            m_nextId = id + 1;
    }

    QJsonObject m_vocabulary;
    int m_nextId;
    QMap<QString, QJsonObject> m_tokens; ///< by content
};

void configureBert(QJsonObject &file, const QJsonObject &settings, AddedTokens &added) {
    const auto named = [&](const QString &role, const QString &usual) {
        const QString content = tokenIn(settings[role]).value("content").toString();
        return content.isEmpty() ? usual : content;
    };
    const auto marker = [&](const QString &content) {
        return QJsonArray{content, added.addSpecial(content)};
    };
    const bool lowercase = flag(settings, "do_lower_case", true);
    file["normalizer"] =
        QJsonObject{{"type", "BertNormalizer"},
                    {"clean_text", true},
                    {"handle_chinese_chars", flag(settings, "tokenize_chinese_chars", true)},
                    {"strip_accents", flag(settings, "strip_accents", lowercase)},
                    {"lowercase", lowercase}};
    file["pre_tokenizer"] = QJsonObject{{"type", "BertPreTokenizer"}};
    file["post_processor"] = QJsonObject{{"type", "BertProcessing"},
                                         {"cls", marker(named("cls_token", "[CLS]"))},
                                         {"sep", marker(named("sep_token", "[SEP]"))}};
    QJsonObject model = file.value("model").toObject();
    model["unk_token"] = named("unk_token", "[UNK]");
    file["model"] = model;
}

void configureGpt2(QJsonObject &file, const QJsonObject &settings) {
    file.remove("normalizer");
    file["pre_tokenizer"] = QJsonObject{
        {"type", "ByteLevel"}, {"add_prefix_space", flag(settings, "add_prefix_space", false)}};
}

} // namespace

QJsonObject withTokenizerConfig(QJsonObject file, const QJsonObject &settings) {
    const TokenizerClass kind = classOf(file, settings);
    AddedTokens added(file, settings);
    if (kind == TokenizerClass::Bert)
        configureBert(file, settings, added);
    else if (kind == TokenizerClass::Gpt2)
        configureGpt2(file, settings);
    file["added_tokens"] = added.list(!flag(settings, "split_special_tokens", false));
    return file;
}

} // namespace attention
