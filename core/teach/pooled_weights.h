#pragma once

#include "core/teach/frame.h"
#include "core/teach/words.h"

namespace attention {

/// Attention weights as a Pooling sums them up. Rows and columns are units, and not tokens.
class PooledWeights {
public:
    /// `snapshot` must outlive it. For the mean of the heads, `head` does not count.
    PooledWeights(const Snapshot &snapshot, int head, const Pooling &pooling);

    const std::vector<TextUnit> &queries() const { return m_queries; }
    const std::vector<TextUnit> &keys() const { return m_keys; }
    /// queries × keys. A key that is left out has 0.
    const Matrix &matrix() const { return m_matrix; }

    /// True if nothing is pooled, so that this is the head's own stage.
    bool isPlain() const;
    /// The heads whose weights take part.
    Span heads() const { return m_heads; }
    /// The labels of the tokens that are left out, each once.
    const QStringList &leftOut() const { return m_leftOut; }
    bool isRescaled() const { return m_pooling.rescales && !m_leftOut.isEmpty(); }

    /// False if the mask keeps all of the query from all of the key.
    bool allows(int query, int key) const;
    /// The regions, in units, that would give away something that the frame hides.
    QList<Cell> hiddenIn(const Frame &frame) const;

    /// A query's share of a key as each head has it, before any rescaling.
    Row byHead(int query, int key) const;
    /// The share of a query's attention that goes to keys that are not left out.
    double keptShare(int query) const;

private:
    double sumOver(const Matrix &weights, int query, Span keys) const;
    Matrix pool() const;

    const Snapshot &m_snapshot;
    Pooling m_pooling;
    Span m_heads;
    std::vector<TextUnit> m_queries, m_keys;
    std::vector<int> m_columns; ///< for each key token, its unit; −1 if it is left out
    QStringList m_leftOut;
    Matrix m_matrix;
};

} // namespace attention
