#include "core/model/head_summary.h"

#include "core/base/error.h"
#include "core/kernels/panel.h"

#include <cmath>

namespace attention {

QString patternTitle(HeadPattern pattern) {
    constexpr const char *titles[] = {QT_TR_NOOP("Previous token"), QT_TR_NOOP("First token"),
                                      QT_TR_NOOP("Same token"), QT_TR_NOOP("Induction"),
                                      QT_TR_NOOP("Spread out")};
    return tr(titles[std::size_t(pattern)]);
}

HeadSummariser::HeadSummariser(const QList<Token> &queries, bool causal, bool isCross)
    : m_causal(causal), m_isCross(isCross) {
    QHash<int, int> kindOfId;
    for (int place = 0; place < queries.size(); ++place) {
        const int kind = kindOfId.value(queries[place].id, int(m_places.size()));
        kindOfId[queries[place].id] = kind;
        m_places.resize(kindOfId.size());
        m_places[kind].push_back(place);
        m_kinds.push_back(kind);
    }
}

HeadSummary HeadSummariser::summarise(int layer, int head,
                                      kernels::Block<const float> weights) const {
    HeadSummary summary{layer, head};
    std::array<int, headPatterns.size()> counts{};
    const auto add = [&](HeadPattern pattern, double score) {
        summary.scores[std::size_t(pattern)] += score;
        ++counts[std::size_t(pattern)];
    };
    // The first query is left out: it has no previous token, and under a mask no choice at all.
    for (int query = 1; query < weights.rows; ++query) {
        const float *row = weights.row(query);
        const int keys = m_causal ? query + 1 : weights.columns;
        add(HeadPattern::FirstToken, row[0]);
        add(HeadPattern::Spread, kernels::entropy(row, keys) / std::log(std::max(2, keys)));
        if (m_isCross)
            continue;
        const std::vector<int> &copies = m_places[m_kinds[query]];
        double same = 0, following = 0;
        for (const int copy : copies) {
            same += row[copy];
            following += copy < query ? row[copy + 1] : 0;
        }
        add(HeadPattern::PreviousToken, row[query - 1]);
        add(HeadPattern::SameToken, same);
        if (copies.front() < query)
            add(HeadPattern::Induction, following);
    }
    for (std::size_t pattern = 0; pattern < counts.size(); ++pattern)
        summary.scores[pattern] /= std::max(1, counts[pattern]);
    return summary;
}

} // namespace attention
