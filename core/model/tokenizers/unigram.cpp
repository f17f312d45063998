#include "core/model/tokenizers/unigram.h"

#include "core/model/tokenizers/labels.h"

namespace attention {
namespace {

constexpr double unknownPenalty = 10; // below the rarest piece, as in SentencePiece
constexpr int longestPieceAllowed = 256;

} // namespace

Unigram::Unigram(const TokenizerFile &file)
    : m_vocabulary(file.vocabulary), m_scores(file.scores),
      m_unknown(file.settings["model"]["unk_id"].toInt(-1)) {
    requireSetting(!m_scores.empty() && m_vocabulary.longestPiece() <= longestPieceAllowed,
                   "vocab");
    requireSetting(m_unknown >= 0 && m_unknown < std::ssize(m_scores), "unk_id");
    requireSetting(!file.settings["model"]["byte_fallback"].toBool(), "byte_fallback");
    m_unknownScore = std::ranges::min(m_scores) - unknownPenalty;
}

void Unigram::spell(const QByteArray &word, std::vector<int> &ids) const {
    // Viterbi's algorithm: for each byte, the last piece of the best spelling that ends there.
    struct Ending {
        double score = 0;
        qsizetype start = -1;
        int id = 0;
    };
    std::vector<Ending> best(word.size() + 1);
    for (qsizetype start = 0; start < word.size(); start += characterLength(word[start])) {
        const qsizetype letterEnd = start + characterLength(word[start]);
        const qsizetype last =
            std::clamp(start + m_vocabulary.longestPiece(), letterEnd, word.size());
        for (qsizetype end = letterEnd; end <= last; ++end) {
            const int id = m_vocabulary.idOf(QByteArrayView(word).sliced(start, end - start));
            if (id < 0 && end > letterEnd)
                continue;
            const double score = best[start].score + (id < 0 ? m_unknownScore : m_scores[id]);
            if (best[end].start < 0 || score > best[end].score)
                best[end] = {score, start, id < 0 ? m_unknown : id};
        }
    }
    std::vector<int> reversed;
    for (qsizetype end = word.size(); end > 0; end = best[end].start)
        if (best[end].id != m_unknown || reversed.empty() || reversed.back() != m_unknown)
            reversed.push_back(best[end].id);
    ids.insert(ids.end(), reversed.rbegin(), reversed.rend());
}

} // namespace attention
