#include "core/model/tokenizers/byte_pair.h"

#include "core/model/tokenizers/labels.h"

#include <queue>

namespace attention {
namespace {

quint64 pairOf(int left, int right) {
    return quint64(left) << 32 | quint32(right);
}

} // namespace

BytePair::BytePair(const TokenizerFile &file) : m_vocabulary(file.vocabulary) {
    const QJsonValue model = file.settings["model"];
    requireSetting(file.hasMerges, "model");
    requireSetting(model["dropout"].toDouble() == 0, "dropout");
    for (const char *affix : {"continuing_subword_prefix", "end_of_word_suffix"})
        requireSetting(model[QLatin1String(affix)].toString().isEmpty(), affix);
    m_fusesUnknown = model["fuse_unk"].toBool();
    m_prefersWholeWords = model["ignore_merges"].toBool();
    if (model["unk_token"].isString())
        m_unknown = m_vocabulary.requiredId(model["unk_token"].toString().toUtf8());
    if (model["byte_fallback"].toBool())
        for (int byte = 0; byte < 256; ++byte)
            m_byteIds.push_back(m_vocabulary.idOf(QString::asprintf("<0x%02X>", byte).toLatin1()));

    m_merges.reserve(std::ssize(file.merges));
    std::string joined;
    int rank = 0;
    for (const auto &[left, right] : file.merges) {
        joined.assign(left.data(), left.size()).append(right.data(), right.size());
        const int leftId = m_vocabulary.requiredId(left), rightId = m_vocabulary.requiredId(right);
        m_merges.insert(pairOf(leftId, rightId), {rank++, m_vocabulary.requiredId(joined)});
    }
}

std::vector<int> BytePair::lettersOf(QByteArrayView word) const {
    std::vector<int> ids;
    const auto byteId = [this](uchar byte) { return m_byteIds.empty() ? -1 : m_byteIds[byte]; };
    while (!word.isEmpty()) {
        const QByteArrayView letter = word.first(characterLength(word[0]));
        word = word.sliced(letter.size());
        if (const int id = m_vocabulary.idOf(letter); id >= 0)
            ids.push_back(id);
        else if (std::ranges::all_of(letter, [&](uchar byte) { return byteId(byte) >= 0; }))
            std::ranges::transform(letter, std::back_inserter(ids), byteId);
        else if (m_unknown >= 0 && (!m_fusesUnknown || ids.empty() || ids.back() != m_unknown))
            ids.push_back(m_unknown);
    }
    return ids;
}

void BytePair::spell(const QByteArray &word, std::vector<int> &ids) const {
    if (const int whole = m_prefersWholeWords ? m_vocabulary.idOf(word) : -1; whole >= 0)
        return ids.push_back(whole);

    // A piece sits at its first letter; one that has been swallowed has no letters.
    struct Piece {
        int id, letters, previous;
    };
    std::vector<Piece> pieces;
    for (const int id : lettersOf(word))
        pieces.push_back({id, 1, int(pieces.size()) - 1});
    const int size = int(pieces.size());
    const auto mergeAt = [&](int at) {
        const int next = at < 0 || pieces[at].letters == 0 ? size : at + pieces[at].letters;
        return next < size ? m_merges.find(pairOf(pieces[at].id, pieces[next].id)) : m_merges.end();
    };
    using Candidate = std::pair<int, int>; // rank, place
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
    const auto consider = [&](int at) {
        if (const auto merge = mergeAt(at); merge != m_merges.end())
            candidates.emplace(merge->rank, at);
    };
    for (int at = 0; at < size; ++at)
        consider(at);
    while (!candidates.empty()) {
        const auto [rank, at] = candidates.top();
        candidates.pop();
        const auto merge = mergeAt(at);
        if (merge == m_merges.end() || merge->rank != rank)
            continue;
        Piece &piece = pieces[at];
        piece.id = merge->id;
        piece.letters += std::exchange(pieces[at + piece.letters].letters, 0);
        if (at + piece.letters < size)
            pieces[at + piece.letters].previous = at;
        consider(piece.previous);
        consider(at);
    }
    for (int at = 0; at < size; at += pieces[at].letters)
        ids.push_back(pieces[at].id);
}

QByteArray BytePair::textOf(QByteArrayView piece) const {
    if (!m_byteIds.empty() && piece.size() == 6 && piece.startsWith("<0x") && piece.endsWith('>'))
        return QByteArray::fromHex(piece.sliced(3, 2).toByteArray());
    return Speller::textOf(piece);
}

} // namespace attention
