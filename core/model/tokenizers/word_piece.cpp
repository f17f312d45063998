#include "core/model/tokenizers/word_piece.h"

#include <algorithm>

namespace attention {
namespace {

// Cutting a word takes time that grows with the cube of its length; BERT stops at 100.
constexpr int longestWordAllowed = 500;

// The reference tokenizer's tables stop at Unicode 8; to it, later characters have no category.
QChar::Category categoryOf(char32_t character) {
    return QChar::unicodeVersion(character) <= QChar::Unicode_8_0 ? QChar::category(character)
                                                                  : QChar::Other_NotAssigned;
}

bool isDropped(char32_t character) {
    if (character == '\t' || character == '\n' || character == '\r')
        return false;
    const QChar::Category category = categoryOf(character);
    return character == QChar::ReplacementCharacter || category == QChar::Other_Control ||
           category == QChar::Other_Format || category == QChar::Other_PrivateUse;
}

bool isIdeograph(char32_t character) {
    constexpr std::pair<char32_t, char32_t> blocks[] = {
        {0x3400, 0x4DBF},   {0x4E00, 0x9FFF},   {0xF900, 0xFAFF},  {0x20000, 0x2A6DF},
        {0x2A700, 0x2B81F}, {0x2B920, 0x2CEAF}, {0x2F800, 0x2FA1F}};
    return std::ranges::any_of(blocks, [&](const auto &block) {
        return character >= block.first && character <= block.second;
    });
}

bool standsAlone(char32_t character) {
    if (character < 0x80 && QChar::isSymbol(character))
        return true;
    return categoryOf(character) != QChar::Other_NotAssigned && QChar::isPunct(character);
}

} // namespace

WordPieceTokenizer::WordPieceTokenizer(const QJsonObject &file) : Tokenizer(file) {
    const QJsonObject model = file["model"].toObject(), normaliser = file["normalizer"].toObject();
    require(model["type"].toString("WordPiece") == "WordPiece", "model");
    require(normaliser.isEmpty() || normaliser["type"] == "BertNormalizer", "normalizer");
    m_cleans = normaliser["clean_text"].toBool();
    m_spacesIdeographs = normaliser["handle_chinese_chars"].toBool();
    m_lowersCase = normaliser["lowercase"].toBool();
    m_stripsAccents = normaliser["strip_accents"].toBool(m_lowersCase);
    m_continuation = model["continuing_subword_prefix"].toString("##");
    m_longestWord = model["max_input_chars_per_word"].toInt(100);
    require(m_longestWord <= longestWordAllowed, "max_input_chars_per_word");
    m_unknown = requiredId(model["unk_token"].toString("[UNK]"));
}

QString WordPieceTokenizer::normalise(const QString &text) const {
    QString result;
    for (const char32_t character : text.toUcs4()) {
        if (m_cleans && isDropped(character))
            continue;
        const QLatin1String gap(m_spacesIdeographs && isIdeograph(character) ? " " : "");
        result += gap;
        result += QChar::fromUcs4(m_cleans && QChar::isSpace(character) ? U' ' : character);
        result += gap;
    }
    if (m_stripsAccents) {
        const QList<uint> decomposed = result.normalized(QString::NormalizationForm_D).toUcs4();
        result.clear();
        for (const char32_t character : decomposed)
            if (categoryOf(character) != QChar::Mark_NonSpacing)
                result += QChar::fromUcs4(character);
    }
    return m_lowersCase ? result.toLower() : result;
}

QList<int> WordPieceTokenizer::piecesOf(const QString &word) const {
    if (word.toUcs4().size() > m_longestWord)
        return {};
    QList<int> ids;
    for (qsizetype begin = 0, end = word.size(); begin < word.size();) {
        const int id =
            idOf((begin > 0 ? m_continuation : QString()) + word.mid(begin, end - begin));
        if (id >= 0) {
            ids << id;
            begin = std::exchange(end, word.size());
        } else if (--end == begin) {
            return {};
        }
    }
    return ids;
}

void WordPieceTokenizer::encodePlain(const QString &text, QList<Token> &tokens) const {
    QString word;
    const auto endWord = [&] {
        if (word.isEmpty())
            return;
        const QList<int> ids = piecesOf(std::exchange(word, {}));
        for (const int id : ids.isEmpty() ? QList<int>{m_unknown} : ids)
            tokens << Token{id, label(id)};
    };
    for (const char32_t character : text.toUcs4()) {
        const bool space = QChar::isSpace(character), alone = standsAlone(character);
        if (space || alone)
            endWord();
        if (!space)
            word += QChar::fromUcs4(character);
        if (alone)
            endWord();
    }
    endWord();
}

} // namespace attention
