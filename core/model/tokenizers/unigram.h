#pragma once

#include "core/model/tokenizers/speller.h"

namespace attention {

/// T5's way: each piece has a log-probability, and a word gets its likeliest spelling.
class Unigram : public Speller {
public:
    explicit Unigram(const TokenizerFile &file);

    void spell(const QByteArray &word, std::vector<int> &ids) const override;

private:
    const Vocabulary &m_vocabulary;
    std::vector<double> m_scores;
    int m_unknown = 0;
    double m_unknownScore = 0;
};

} // namespace attention
