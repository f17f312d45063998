#pragma once

#include "core/model/tokenizers/speller.h"

namespace attention {

/// BERT's way: each word is cut into the longest pieces that the vocabulary has.
class WordPiece : public Speller {
public:
    explicit WordPiece(const TokenizerFile &file);

    void spell(const QByteArray &word, std::vector<int> &ids) const override;
    QByteArray textOf(QByteArrayView piece) const override;

private:
    /// Empty if the word cannot be spelt in pieces.
    std::vector<int> piecesOf(const QByteArray &word) const;

    const Vocabulary &m_vocabulary;
    QByteArray m_continuation;
    int m_longestWord = 0;
    int m_unknown = 0;
};

} // namespace attention
