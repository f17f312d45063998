#include "core/model/tokenizers/tokenizer.h"

#include "core/io/files/json_object.h"
#include "core/model/tokenizers/byte_pair.h"
#include "core/model/tokenizers/word_piece.h"

namespace attention {
namespace {

int checkedId(const QJsonValue &value) {
    const int id = value.toInt(-1);
    if (id < 0)
        throw Error(tr("a token's id must be a whole number, 0 or more"));
    return id;
}

} // namespace

std::unique_ptr<const Tokenizer> Tokenizer::from(const QJsonObject &file) {
    // Older files do not name their model's type, but all name how they split words.
    const QString splitter = file["pre_tokenizer"]["type"].toString();
    std::unique_ptr<Tokenizer> tokenizer;
    if (splitter == "ByteLevel")
        tokenizer = std::make_unique<BytePairTokenizer>(file);
    else if (splitter == "BertPreTokenizer")
        tokenizer = std::make_unique<WordPieceTokenizer>(file);
    else
        throw Error(tr("only GPT-2's byte-level BPE and BERT's WordPiece are supported"));
    tokenizer->readAddedTokens(file);
    tokenizer->readMarkers(file["post_processor"].toObject());
    return tokenizer;
}

Tokenizer::Tokenizer(const QJsonObject &file) {
    const QJsonObject vocabulary = file["model"]["vocab"].toObject();
    m_ids.reserve(vocabulary.size());
    m_pieces.reserve(vocabulary.size());
    for (auto entry = vocabulary.begin(); entry != vocabulary.end(); ++entry) {
        const QString piece = entry.key();
        const int id = checkedId(entry.value());
        m_ids.insert(piece, id);
        m_pieces.insert(id, piece);
    }
}

void Tokenizer::readAddedTokens(const QJsonObject &file) {
    for (const QJsonValue entry : file["added_tokens"].toArray()) {
        for (const char *option : {"single_word", "lstrip", "rstrip"})
            require(!entry[QLatin1String(option)].toBool(), option);
        const int id = checkedId(entry["id"]);
        const bool normalised = entry["normalized"].toBool();
        const QString typed = m_addedContents[id] = entry["content"].toString();
        const QString content = normalised ? normalise(typed) : typed;
        if (content.isEmpty() || !content.isValidUtf16())
            throw Error(tr("added token %1 is empty or not valid Unicode").arg(id));
        (normalised ? m_addedNormalised : m_addedAsTyped)[content[0]].append({content, id});
    }
    for (AddedTokens *added : {&m_addedAsTyped, &m_addedNormalised})
        for (auto &alike : *added)
            std::sort(alike.begin(), alike.end(), std::greater()); // A prefix sorts later.
}

void Tokenizer::readMarkers(const QJsonObject &processor) {
    const auto marker = [this](const QJsonValue &id) {
        return Token{checkedId(id), label(checkedId(id))};
    };
    const QString type = processor["type"].toString();
    if (type == "BertProcessing") {
        m_before << marker(processor["cls"][1]);
        m_after << marker(processor["sep"][1]);
    } else if (type == "TemplateProcessing") {
        QList<Token> *side = &m_before;
        for (const QJsonValue part : processor["single"].toArray()) {
            if (part["Sequence"].isObject())
                side = &m_after;
            else
                *side << marker(
                    processor["special_tokens"][part["SpecialToken"]["id"].toString()]["ids"][0]);
        }
    } else {
        require(processor.isEmpty() || type == "ByteLevel", "post_processor");
    }
}

QList<Token> Tokenizer::encode(const QString &text, const QString &pair) const {
    const QList<Token> tokens = encodeBare(text);
    QList<Token> second = encodeBare(pair);
    if (!second.isEmpty() && m_after.isEmpty())
        throw Error(tr("this model does not read pairs of sentences"));
    if (!second.isEmpty())
        second << m_after;
    for (Token &token : second)
        token.segment = 1;
    return tokens.isEmpty() ? tokens : m_before + tokens + m_after + second;
}

QList<Token> Tokenizer::encodeBare(const QString &text) const {
    if (!text.isValidUtf16())
        throw Error(tr("the text is not valid Unicode"));
    QList<Token> tokens;
    splitAt(m_addedAsTyped, text, tokens, [&](const QString &typed) {
        splitAt(m_addedNormalised, normalise(typed), tokens,
                [&](const QString &plain) { encodePlain(plain, tokens); });
    });
    return tokens;
}

void Tokenizer::splitAt(const AddedTokens &added, const QString &text, QList<Token> &tokens,
                        const std::function<void(const QString &)> &between) const {
    qsizetype done = 0;
    for (qsizetype at = 0; at < text.size(); at = std::max(at + 1, done)) {
        for (const auto &[content, id] : added.value(text[at])) {
            if (!QStringView(text).sliced(at).startsWith(content))
                continue;
            if (at > done)
                between(text.sliced(done, at - done));
            tokens << Token{id, label(id)};
            done = at + content.size();
            break;
        }
    }
    if (done < text.size())
        between(text.sliced(done));
}

QString Tokenizer::label(int id) const {
    const QString text = m_addedContents.contains(id) ? visible(m_addedContents[id])
                                                      : labelOfPiece(m_pieces.value(id));
    return text.isEmpty() ? QString("<%1>").arg(id) : text;
}

QString Tokenizer::decode(const std::vector<int> &ids) const {
    QByteArray bytes;
    for (const int id : ids)
        bytes += m_addedContents.contains(id) ? m_addedContents[id].toUtf8()
                                              : bytesOfPiece(m_pieces.value(id));
    return QString::fromUtf8(bytes);
}

int Tokenizer::requiredId(const QString &piece) const {
    const int id = idOf(piece);
    if (id < 0)
        throw Error(tr("the vocabulary lacks \"%1\"").arg(visible(piece)));
    return id;
}

void Tokenizer::require(bool supported, const char *setting) {
    if (!supported)
        throw Error(tr("this tokenizer's \"%1\" is not supported").arg(setting));
}

QString Tokenizer::visible(const QString &text) {
    QString result;
    for (const char32_t character : text.toUcs4()) {
        if (character == ' ')
            result += u'␣';
        else if (character == '\n')
            result += u'↵';
        else if (character == '\t')
            result += u'⇥';
        else if (QChar::isSpace(character) || !QChar::isPrint(character) ||
                 (result.isEmpty() && QChar::isMark(character)))
            result += QString::asprintf("<U+%04X>", unsigned(character));
        else
            result += QChar::fromUcs4(character);
    }
    return result;
}

} // namespace attention
