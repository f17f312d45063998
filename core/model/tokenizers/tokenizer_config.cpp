#include "core/model/tokenizers/tokenizer_config.h"

#include "core/io/files/json_object.h"
#include "core/model/tokenizers/normaliser.h"

#include <QMap>

namespace attention {
namespace {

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

QString contentOf(const QJsonValue &token) {
    return tokenIn(token).value("content").toString();
}

// Gathers "added_tokens" from the file and from the settings.
class TokenList {
public:
    TokenList(const TokenizerFile &file, const QJsonObject &settings)
        : m_vocabulary(file.vocabulary), m_nextId(m_vocabulary.size()) {
        for (const QJsonValue token : file.settings["added_tokens"].toArray())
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
        for (const QJsonValue token : settings["extra_special_tokens"].toObject())
            addSpecial(token);
    }

    /// Adds a token unless it is there, and gives its id. One outside the vocabulary gets a new id.
    int addSpecial(const QJsonValue &setting) {
        const QString content = contentOf(setting);
        if (!content.isEmpty() && !m_tokens.contains(content)) {
            QJsonObject token = tokenIn(setting);
            token["special"] = true;
            const int known = m_vocabulary.idOf(content.toUtf8());
            put(token, known < 0 ? m_nextId : known);
        }
        return m_tokens.value(content).value("id").toInt(-1);
    }

    QJsonArray list() const {
        QJsonArray tokens;
        for (const QJsonObject &token : m_tokens)
            tokens << token;
        return tokens;
    }

private:
    void put(QJsonObject token, int id) {
        token["id"] = id;
        m_tokens[contentOf(token)] = token;
        if (id >= m_nextId && id < std::numeric_limits<int>::max())
            m_nextId = id + 1;
    }

    const Vocabulary &m_vocabulary;
    int m_nextId;
    QMap<QString, QJsonObject> m_tokens; ///< by content
};

struct Stages {
    QJsonObject &file;
    const QJsonObject &settings;
    TokenList &tokens;

    void set(const QString &stage, const QJsonObject &step) const {
        file[stage] = step.isEmpty() ? QJsonValue() : step;
    }
    void setMarkers(const QString &type) const {
        const auto marker = [this](const QString &role) {
            return QJsonArray{contentOf(settings[role]), tokens.addSpecial(settings[role])};
        };
        set("post_processor",
            {{"type", type}, {"cls", marker("cls_token")}, {"sep", marker("sep_token")}});
    }
};

QJsonObject sequence(const QJsonObject &first, const QJsonObject &second) {
    return {{"type", "Sequence"}, {"pretokenizers", QJsonArray{first, second}}};
}

void buildBert(const Stages &stages) {
    const QJsonObject &settings = stages.settings;
    const bool lowercase = flag(settings, "do_lower_case", true);
    stages.set("normalizer",
               {{"type", "BertNormalizer"},
                {"clean_text", true},
                {"handle_chinese_chars", flag(settings, "tokenize_chinese_chars", true)},
                {"strip_accents", flag(settings, "strip_accents", lowercase)},
                {"lowercase", lowercase}});
    stages.set("pre_tokenizer", {{"type", "BertPreTokenizer"}});
    stages.set("model", {{"type", "WordPiece"}, {"unk_token", contentOf(settings["unk_token"])}});
    stages.setMarkers("BertProcessing");
}

void buildGpt2(const Stages &stages) {
    stages.set("normalizer", {});
    stages.set("pre_tokenizer",
               {{"type", "ByteLevel"},
                {"add_prefix_space", flag(stages.settings, "add_prefix_space", false)}});
    stages.set("model", {{"type", "BPE"}});
}

void buildRoberta(const Stages &stages) {
    buildGpt2(stages);
    stages.setMarkers("RobertaProcessing");
}

void buildQwen2(const Stages &stages) {
    constexpr auto pattern = R"((?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N})"
                             R"(| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+)";
    buildGpt2(stages);
    QJsonObject bytes = stages.file.value("pre_tokenizer").toObject();
    bytes["use_regex"] = false;
    stages.set("normalizer", {{"type", "NFC"}});
    stages.set("pre_tokenizer", sequence({{"type", "Split"},
                                          {"pattern", QJsonObject{{"Regex", pattern}}},
                                          {"behavior", "Isolated"}},
                                         bytes));
}

void buildLlama(const Stages &stages) {
    stages.set("normalizer", {});
    stages.set("pre_tokenizer",
               {{"type", "Metaspace"},
                {"add_prefix_space", flag(stages.settings, "add_prefix_space", true)},
                {"prepend_scheme", flag(stages.settings, "legacy", false) ? "always" : "first"},
                {"split", false}});
    stages.set("model", {{"type", "BPE"}, {"byte_fallback", true}});
}

void buildT5(const Stages &stages) {
    constexpr int mostSentinels = 10'000;
    const int sentinels = stages.settings["extra_ids"].toInt(100);
    requireSetting(sentinels <= mostSentinels, "extra_ids");
    for (int index = 0; index < sentinels; ++index)
        stages.tokens.addSpecial(QString("<extra_id_%1>").arg(index));

    QJsonObject map;
    for (const QJsonValue &step : stepsOf(stages.file.value("normalizer"), "normalizers"))
        if (step["type"] == "Precompiled" && map.isEmpty())
            map = step.toObject();
    if (map.isEmpty()) // A damaged step must not pass for the lack of a map.
        Normaliser{stages.file.value("normalizer")}({});
    stages.set("normalizer", map);
    stages.set("pre_tokenizer", sequence({{"type", "WhitespaceSplit"}}, {{"type", "Metaspace"}}));
    stages.set("model", {{"type", "Unigram"}, {"unk_id", 2}});

    const auto slot = [](const QString &kind, const QString &name) {
        return QJsonObject{{kind, QJsonObject{{"id", name}}}};
    };
    const QJsonObject first = slot("Sequence", "A"), end = slot("SpecialToken", "end");
    const QJsonArray endIds{stages.tokens.addSpecial(stages.settings["eos_token"])};
    stages.set("post_processor",
               {{"type", "TemplateProcessing"},
                {"single", QJsonArray{first, end}},
                {"pair", QJsonArray{first, end, slot("Sequence", "B"), end}},
                {"special_tokens", QJsonObject{{"end", QJsonObject{{"ids", endIds}}}}}});
}

// A class takes the vocabulary from tokenizer.json, and builds the rest from its settings and their
// defaults. The generic class takes the file as it is.
struct TokenizerClass {
    QStringList names;
    QStringList modelTypes; ///< those that use it unless another is named
    QString specialTokens;  ///< the defaults, as role=token
    void (*build)(const Stages &) = nullptr;
};

const QList<TokenizerClass> &tokenizerClasses() {
    static const QList<TokenizerClass> all{
        {{"TokenizersBackend", "PreTrainedTokenizer"}},
        {{"BertTokenizer", "DistilBertTokenizer", "ElectraTokenizer"},
         {"bert", "distilbert"},
         "unk=[UNK] sep=[SEP] pad=[PAD] cls=[CLS] mask=[MASK]",
         buildBert},
        {{"GPT2Tokenizer"},
         {"gpt2"},
         "bos=<|endoftext|> eos=<|endoftext|> unk=<|endoftext|>",
         buildGpt2},
        {{"RobertaTokenizer"},
         {"roberta"},
         "bos=<s> eos=</s> unk=<unk> sep=</s> pad=<pad> cls=<s> mask=<mask>",
         buildRoberta},
        {{"Qwen2Tokenizer"},
         {"qwen2", "qwen3"},
         "eos=<|endoftext|> unk=<|endoftext|> pad=<|endoftext|>",
         buildQwen2},
        {{"LlamaTokenizer"}, {}, "bos=<s> eos=</s> unk=<unk>", buildLlama},
        {{"T5Tokenizer"}, {"t5"}, "eos=</s> unk=<unk> pad=<pad>", buildT5}};
    return all;
}

const TokenizerClass &classOf(const QJsonObject &file, const QString &stated,
                              const QString &modelType) {
    QString name = stated.endsWith("Fast") ? stated.chopped(4) : stated;
    // Published files often name the wrong class, and `transformers` knows these cases.
    const bool isByteLevel =
        std::ranges::any_of(stepsOf(file["pre_tokenizer"], "pretokenizers"),
                            [](const QJsonValue &step) { return step["type"] == "ByteLevel"; });
    if (modelType == "qwen2" || modelType == "mistral")
        name.clear();
    else if (name == "LlamaTokenizer" && isByteLevel)
        return tokenizerClasses().first();
    for (const TokenizerClass &known : tokenizerClasses())
        if (name.isEmpty() ? known.modelTypes.contains(modelType) : known.names.contains(name))
            return known;
    if (name.isEmpty())
        return tokenizerClasses().first();
    throw Error(tr("the \"tokenizer_class\" \"%1\" is not supported").arg(stated.simplified()));
}

} // namespace

void applyTokenizerConfig(TokenizerFile &file, QJsonObject settings, const QString &modelType) {
    const TokenizerClass &kind =
        classOf(file.settings, settings.value("tokenizer_class").toString(), modelType);
    requireSetting(!flag(settings, "fix_mistral_regex", false), "fix_mistral_regex");
    for (const QString &usual : kind.specialTokens.split(' ', Qt::SkipEmptyParts))
        if (const QString role = usual.section('=', 0, 0) + "_token"; !settings.contains(role))
            settings[role] = usual.section('=', 1);
    if (kind.build && settings.contains("added_tokens_decoder"))
        file.settings.remove("added_tokens");

    TokenList tokens(file, settings);
    if (kind.build)
        kind.build({file.settings, settings, tokens});
    file.settings["added_tokens"] = tokens.list();
    file.settings["split_special_tokens"] = flag(settings, "split_special_tokens", false);
    if (settings.contains("pad_token"))
        file.settings["padding"] =
            QJsonObject{{"pad_token", contentOf(settings.value("pad_token"))}};
}

} // namespace attention
