#pragma once

#include <QByteArray>
#include <QList>

#include <vector>

namespace attention {

/// A tokenizer's pieces, in UTF-8, and their ids.
class Vocabulary {
public:
    /// Holds on to bytes that pieces may then point into.
    QByteArrayView keep(const QByteArray &bytes) { return m_storage.emplace_back(bytes); }
    /// `piece` is part of what was kept. Throws an Error if the id is out of range or taken.
    void add(QByteArrayView piece, int id);

    int size() const { return m_size; }
    qsizetype longestPiece() const { return m_longest; }
    /// −1 if the piece is absent.
    int idOf(QByteArrayView piece) const { return m_table[placeOf(piece, hashOf(piece))].id; }
    /// Throws an Error if the piece is absent.
    int requiredId(QByteArrayView piece) const;
    /// Empty if the id is absent.
    QByteArrayView piece(int id) const;

private:
    struct Entry {
        quint32 hash = 0;
        int id = -1;
    };

    static quint32 hashOf(QByteArrayView piece);
    /// Where the piece is in the table, or would go.
    std::size_t placeOf(QByteArrayView piece, quint32 hash) const;
    void growTable();

    QList<QByteArray> m_storage;
    /// Open addressing, at most half full. Filling a QHash would double the time to load.
    std::vector<Entry> m_table = std::vector<Entry>(1024);
    int m_size = 0;
    std::vector<QByteArrayView> m_pieces;
    qsizetype m_longest = 0;
};

/// Throws an Error unless `id` can be a token's.
int checkedId(int id);

} // namespace attention
