#pragma once

#include "core/model/tokenizers/tokenizer.h"

#include <array>
#include <vector>

namespace attention {

/// GPT-2's tokenizer: a word starts as its UTF-8 bytes, and neighbours merge in a learnt order.
class BytePairTokenizer : public Tokenizer {
public:
    explicit BytePairTokenizer(const QJsonObject &file);

private:
    struct Merge {
        int rank = 0;
        int id = 0;
    };
    struct Piece {
        int id = 0;
        int bytes = 0;
    };

    void encodePlain(const QString &text, QList<Token> &tokens) const override;
    QString labelOfPiece(const QString &piece) const override;
    QByteArray bytesOfPiece(const QString &piece) const override;
    std::vector<Piece> merged(const QByteArray &word) const;

    std::array<int, 256> m_byteIds{};
    QHash<std::pair<int, int>, Merge> m_merges;
    bool m_addsSpace = false;
};

} // namespace attention
