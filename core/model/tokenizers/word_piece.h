#pragma once

#include "core/model/tokenizers/tokenizer.h"

namespace attention {

/// BERT's tokenizer: each word is cut into the longest pieces that the vocabulary has.
class WordPieceTokenizer : public Tokenizer {
public:
    explicit WordPieceTokenizer(const QJsonObject &file);

private:
    QString normalise(const QString &text) const override;
    void encodePlain(const QString &text, QList<Token> &tokens) const override;
    /// Empty if the word cannot be spelt in pieces.
    QList<int> piecesOf(const QString &word) const;

    bool m_cleans = false;
    bool m_spacesIdeographs = false;
    bool m_lowersCase = false;
    bool m_stripsAccents = false;
    QString m_continuation;
    int m_longestWord = 0;
    int m_unknown = 0;
};

} // namespace attention
