#include "core/model/tokenizers/word_piece.h"

namespace attention {
namespace {

// Cutting a word takes time that can grow with the cube of its length; BERT stops at 100.
constexpr int longestWordAllowed = 500;

} // namespace

WordPiece::WordPiece(const TokenizerFile &file) : m_vocabulary(file.vocabulary) {
    const QJsonValue model = file.settings["model"];
    m_continuation = model["continuing_subword_prefix"].toString("##").toUtf8();
    m_longestWord = model["max_input_chars_per_word"].toInt(100);
    requireSetting(m_longestWord <= longestWordAllowed, "max_input_chars_per_word");
    m_unknown = m_vocabulary.requiredId(model["unk_token"].toString("[UNK]").toUtf8());
}

std::vector<int> WordPiece::piecesOf(const QByteArray &word) const {
    const auto startsCharacter = [](uchar byte) { return (byte & 0xC0) != 0x80; };
    if (std::ranges::count_if(word, startsCharacter) > m_longestWord)
        return {};
    std::vector<int> ids;
    QByteArray rest = word;
    for (qsizetype prefix = 0; rest.size() > prefix; prefix = m_continuation.size()) {
        qsizetype length = std::min(rest.size(), m_vocabulary.longestPiece());
        while (length > prefix && m_vocabulary.idOf(QByteArrayView(rest).first(length)) < 0)
            --length;
        if (length <= prefix)
            return {};
        ids.push_back(m_vocabulary.idOf(QByteArrayView(rest).first(length)));
        rest.replace(0, length, m_continuation);
    }
    return ids;
}

void WordPiece::spell(const QByteArray &word, std::vector<int> &ids) const {
    const std::vector<int> pieces = piecesOf(word);
    if (pieces.empty())
        ids.push_back(m_unknown);
    ids.insert(ids.end(), pieces.begin(), pieces.end());
}

QByteArray WordPiece::textOf(QByteArrayView piece) const {
    QByteArray text = piece.toByteArray();
    if (!m_continuation.isEmpty() && text.startsWith(m_continuation))
        text.replace(0, m_continuation.size(), "##");
    return text;
}

} // namespace attention
