#pragma once

#include "core/teach/frame.h"
#include "core/teach/words.h"

namespace attention {

/// Attention weights as a Pooling sums them up. Rows and columns are units, and not tokens.
class PooledWeights {
public:
    /// `snapshot` must outlive it. For the mean of the heads, `head` only names its cells.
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

    /// The weights of the first tokens of a query and a key, either of which may be `Cell::all`.
    Cell cellOf(int query, int key = Cell::all) const;
    /// The reverse: where a region of the weights is, in units.
    Cell unitsOf(const Cell &region) const;

    /// The weights that are added up for a query's share of a key.
    QList<Cell> termsOf(int query, int key) const;
    /// The share of a query's attention that goes to keys that are not left out.
    double keptShare(int query) const;
    /// A query's row, had only this head been pooled.
    Row rowInHead(int query, int head) const;
    /// Says what was pooled, left out and rescaled. Empty if it is plain.
    QString description() const;

private:
    void addRow(const Matrix &weights, int query, double share, double *sums) const;
    Row sumsInHead(int query, int head) const;
    Matrix pool() const;

    const Snapshot &m_snapshot;
    Pooling m_pooling;
    int m_head;
    Span m_heads;
    std::vector<TextUnit> m_queries, m_keys;
    std::vector<int> m_columns; ///< for each key token, its unit; −1 if it is left out
    QStringList m_leftOut;
    Matrix m_matrix;
};

/// How the view's figure pools the weights, if it is one that reads them as a text or a picture.
std::optional<Pooling> poolingOf(const View &view);

} // namespace attention
