#pragma once

#include "core/kernels/block.h"
#include "core/model/tokenizers/tokenizer.h"

#include <array>
#include <vector>

namespace attention {

/// Things that a head may do. Each is scored from 0 to 1, as a mean over the queries it applies to.
enum class HeadPattern {
    PreviousToken,
    FirstToken,
    SameToken, ///< the query itself and its copies
    Induction, ///< whatever followed an earlier copy of the query; 0 if no token repeats
    Spread,    ///< entropy, as a fraction of the most that the mask allows
};
inline constexpr std::array headPatterns{HeadPattern::PreviousToken, HeadPattern::FirstToken,
                                         HeadPattern::SameToken, HeadPattern::Induction,
                                         HeadPattern::Spread};

QString patternTitle(HeadPattern pattern);

/// What one head does on one text.
struct HeadSummary {
    int layer = 0;
    int head = 0;
    std::array<double, headPatterns.size()> scores{};

    double score(HeadPattern pattern) const { return scores[std::size_t(pattern)]; }
};

/// Summarises the heads of one text.
class HeadSummariser {
public:
    /// In cross-attention the keys are other tokens, so only FirstToken and Spread are scored.
    HeadSummariser(const QList<Token> &queries, bool causal, bool isCross = false);

    /// `weights` is queries × keys.
    HeadSummary summarise(int layer, int head, kernels::Block<const float> weights) const;

private:
    std::vector<int> m_kinds;               ///< for each token, its entry in m_places
    std::vector<std::vector<int>> m_places; ///< for each distinct token, where it occurs
    bool m_causal, m_isCross;
};

} // namespace attention
