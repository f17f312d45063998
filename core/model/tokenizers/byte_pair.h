#pragma once

#include "core/model/tokenizers/speller.h"

#include <QHash>

namespace attention {

/// BPE, as in GPT-2 and Llama: a word starts as its letters, and neighbours merge in a learnt
/// order.
class BytePair : public Speller {
public:
    explicit BytePair(const TokenizerFile &file);

    void spell(const QByteArray &word, std::vector<int> &ids) const override;
    QByteArray textOf(QByteArrayView piece) const override;

private:
    struct Merge {
        int rank = 0;
        int id = 0;
    };

    std::vector<int> lettersOf(QByteArrayView word) const;

    const Vocabulary &m_vocabulary;
    QHash<quint64, Merge> m_merges; ///< by the two ids
    std::vector<int> m_byteIds;     ///< of "<0x00>" and so on, if these spell unknown letters
    int m_unknown = -1;             ///< without one, an unknown letter is left out
    bool m_fusesUnknown = false;
    bool m_prefersWholeWords = false;
};

} // namespace attention
