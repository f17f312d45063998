#include "core/model/tokenizers/vocabulary.h"

#include "core/base/error.h"
#include "core/model/tokenizers/labels.h"

namespace attention {

int checkedId(int id) {
    constexpr int highest = 2'000'000;
    if (id < 0 || id > highest)
        throw Error(tr("a token's id must be a whole number from 0 to %1").arg(highest));
    return id;
}

quint32 Vocabulary::hashOf(QByteArrayView piece) {
    quint32 hash = 2166136261; // FNV-1a
    for (const uchar byte : piece)
        hash = (hash ^ byte) * 16777619;
    return hash ^ (hash >> 16);
}

std::size_t Vocabulary::placeOf(QByteArrayView piece, quint32 hash) const {
    const std::size_t mask = m_table.size() - 1;
    std::size_t place = hash & mask;
    while (m_table[place].id >= 0 &&
           (m_table[place].hash != hash || m_pieces[m_table[place].id] != piece))
        place = (place + 1) & mask;
    return place;
}

void Vocabulary::growTable() {
    for (const Entry &entry : std::exchange(m_table, std::vector<Entry>(4 * m_table.size())))
        if (entry.id >= 0)
            m_table[placeOf(m_pieces[entry.id], entry.hash)] = entry;
}

void Vocabulary::add(QByteArrayView piece, int id) {
    if (checkedId(id) >= std::ssize(m_pieces))
        m_pieces.resize(id + 1);
    if (!m_pieces[id].isNull())
        throw Error(tr("two tokens have the id %1").arg(id));
    m_pieces[id] = piece;
    if (2 * ++m_size > std::ssize(m_table))
        growTable();
    const quint32 hash = hashOf(piece);
    m_table[placeOf(piece, hash)] = {hash, id};
    m_longest = std::max(m_longest, piece.size());
}

int Vocabulary::requiredId(QByteArrayView piece) const {
    const int id = idOf(piece);
    if (id < 0)
        throw Error(tr("the vocabulary lacks \"%1\"").arg(visible(QString::fromUtf8(piece))));
    return id;
}

QByteArrayView Vocabulary::piece(int id) const {
    return id >= 0 && id < std::ssize(m_pieces) ? m_pieces[id] : QByteArrayView();
}

} // namespace attention
