#include "core/model/tokenizers/tokenizer.h"

#include "core/base/error.h"
#include "core/model/tokenizers/added_tokens.h"
#include "core/model/tokenizers/byte_pair.h"
#include "core/model/tokenizers/labels.h"
#include "core/model/tokenizers/markers.h"
#include "core/model/tokenizers/pre_tokenizer.h"
#include "core/model/tokenizers/unigram.h"
#include "core/model/tokenizers/word_piece.h"

namespace attention {
namespace {

std::unique_ptr<const Speller> spellerOf(const TokenizerFile &file) {
    // Older files do not name their model's type.
    const QJsonValue model = file.settings["model"];
    const char *apparent = file.scores.empty() ? "WordPiece" : "Unigram";
    const QString type = model["type"].toString(file.hasMerges ? "BPE" : apparent);
    if (file.vocabulary.size() == 0)
        throw Error(tr("there is no vocabulary"));
    if (type == "BPE")
        return std::make_unique<BytePair>(file);
    if (type == "WordPiece")
        return std::make_unique<WordPiece>(file);
    if (type == "Unigram")
        return std::make_unique<Unigram>(file);
    refuseStep("model", model);
}

// Only encoders, whose texts end in a marker, have a token that is nothing but padding. Models that
// write lend the name to a token with a meaning, such as the end of a turn.
int paddingId(const QJsonValue &padding, const AddedTokens &added, const Markers &markers) {
    const QString usual = added.idOf("[PAD]") >= 0 ? "[PAD]" : "<pad>";
    const int id = added.idOf(padding["pad_token"].toString(usual));
    const bool isMarker = std::ranges::count(markers.single, id, &Markers::Slot::id) > 0;
    return markers.single.last().id < 0 || isMarker ? -1 : id;
}

// People type "a [SEP] b" for a pair. The ids are the same, so only the segments change.
void startSecondSegment(QList<Token> &tokens, const Markers &markers) {
    const auto second = std::ranges::find(markers.pair, Markers::secondText, &Markers::Slot::id);
    if (second == markers.pair.end() || second == markers.pair.begin() || second->segment == 0)
        return;
    const auto separator = std::ranges::find(tokens, std::prev(second)->id, &Token::id);
    if (tokens.end() - separator > 2) // More follows than the closing marker.
        std::for_each(separator + 1, tokens.end(), [](Token &token) { token.segment = 1; });
}

} // namespace

struct Tokenizer::Pipeline {
    explicit Pipeline(TokenizerFile source)
        : file(std::move(source)), added(file.settings),
          preTokenizer(file.settings.value("pre_tokenizer")), speller(spellerOf(file)),
          markers(Markers::from(file.settings.value("post_processor"))),
          padding(paddingId(file.settings.value("padding"), added, markers)) {
        file.merges = decltype(file.merges)(); // The speller has its own, by ids.
    }

    QByteArrayList bytesOf(const std::vector<int> &ids) const {
        QByteArrayList bytes;
        for (const int id : ids) {
            const QByteArrayView piece = file.vocabulary.piece(id);
            if (const QString content = added.contentOf(id); !content.isEmpty())
                bytes << content.toUtf8();
            else
                bytes << (preTokenizer.isByteLevel() ? bytesOfLetters(piece)
                                                     : speller->textOf(piece));
        }
        return bytes;
    }

    TokenizerFile file;
    AddedTokens added;
    PreTokenizer preTokenizer;
    std::unique_ptr<const Speller> speller;
    Markers markers;
    int padding;
};

Tokenizer::Tokenizer(TokenizerFile file)
    : m_pipeline(std::make_unique<Pipeline>(std::move(file))) {}

Tokenizer::~Tokenizer() = default;

bool Tokenizer::readsPairs() const {
    return !m_pipeline->markers.pair.isEmpty();
}

QList<Token> Tokenizer::encode(const QString &text, const QString &pair) const {
    if (!pair.isEmpty() && !readsPairs())
        throw Error(tr("this model does not read pairs of sentences"));
    const QList<Token> first = encodeBare(text), second = encodeBare(pair);
    if (first.isEmpty())
        return {};
    const Markers &markers = m_pipeline->markers;
    QList<Token> tokens;
    for (const Markers::Slot &slot : second.isEmpty() ? markers.single : markers.pair) {
        const QList<Token> &inner = slot.id == Markers::firstText ? first : second;
        for (Token token : slot.id < 0 ? inner : QList{Token{slot.id, label(slot.id)}}) {
            token.segment = slot.segment;
            tokens << token;
        }
    }
    if (second.isEmpty())
        startSecondSegment(tokens, markers);
    return tokens;
}

QList<Token> Tokenizer::encodeBare(const QString &text) const {
    if (!text.isValidUtf16())
        throw Error(tr("the text is not valid Unicode"));
    QList<Token> tokens;
    for (const AddedTokens::Part &part : m_pipeline->added.cut(text)) {
        if (part.id >= 0) {
            tokens << Token{part.id, visible(part.tookSpace ? " " : "") + label(part.id), 0,
                            part.id == m_pipeline->padding};
            continue;
        }
        std::vector<int> ids;
        for (const QByteArray &word : m_pipeline->preTokenizer.words({part.text, part.startsText}))
            m_pipeline->speller->spell(word, ids);
        const QStringList names = labels(ids);
        for (qsizetype index = 0; index < names.size(); ++index)
            tokens << Token{ids[index], names[index]};
    }
    return tokens;
}

QString Tokenizer::label(int id) const {
    return labels({id}).constFirst();
}

QStringList Tokenizer::labels(const std::vector<int> &ids) const {
    QStringList names = labelsOfBytes(m_pipeline->bytesOf(ids));
    for (qsizetype index = 0; index < names.size(); ++index)
        if (names[index].isEmpty())
            names[index] = QString("<%1>").arg(ids[index]);
    return names;
}

QString Tokenizer::decode(const std::vector<int> &ids) const {
    return QString::fromUtf8(m_pipeline->bytesOf(ids).join());
}

} // namespace attention
