#include "core/teach/pooled_weights.h"

#include <numeric>
#include <span>

namespace attention {

PooledWeights::PooledWeights(const Snapshot &snapshot, int head, const Pooling &pooling)
    : m_snapshot(snapshot), m_pooling(pooling) {
    const Scene &scene = snapshot.scene();
    m_heads = pooling.meanOfHeads ? Span{0, scene.headCount()} : Span{head, 1};
    m_queries = textUnits(scene, scene.group, pooling.wholeWords);
    m_keys = scene.context ? textUnits(scene, *scene.context, pooling.wholeWords) : m_queries;
    for (int key = 0; key < std::ssize(m_keys); ++key) {
        TextUnit &unit = m_keys[key];
        unit.isLeftOut = true;
        for (int token = unit.tokens.first; token < unit.tokens.end(); ++token) {
            const QString &label = scene.keyGroup().tokens[token];
            const bool isOut =
                (pooling.withoutFirst && token == 0) || (pooling.withoutMarkers && isMarker(label));
            m_columns.push_back(isOut ? -1 : key);
            unit.isLeftOut = unit.isLeftOut && isOut;
            if (isOut && !m_leftOut.contains(label))
                m_leftOut << label;
        }
    }
    QByteArray key = QByteArray::number(m_heads.first) + ' ';
    for (const bool flag : {pooling.meanOfHeads, pooling.wholeWords, pooling.withoutFirst,
                            pooling.withoutMarkers, pooling.rescales})
        key += flag ? '1' : '0';
    m_matrix = isPlain() ? snapshot.matrix(Stage::Weights, m_heads.first)
                         : snapshot.derived(key, [this] { return pool(); });
}

bool PooledWeights::isPlain() const {
    const Scene &scene = m_snapshot.scene();
    return m_heads.count == 1 && m_leftOut.isEmpty() &&
           std::ssize(m_queries) == scene.queryCount() && std::ssize(m_keys) == scene.keyCount();
}

// One head at a time, since a long text's heads do not fit in memory together.
Matrix PooledWeights::pool() const {
    Matrix pooled(int(m_queries.size()), int(m_keys.size()));
    const auto sums = pooled.edit();
    for (int head = m_heads.first; head < m_heads.end(); ++head) {
        const Matrix weights = m_snapshot.matrix(Stage::Weights, head);
        for (int query = 0; query < pooled.rows(); ++query) {
            const Span pieces = m_queries[query].tokens;
            const double share = 1.0 / (pieces.count * m_heads.count);
            double *sum = sums.row(query);
            for (int piece = pieces.first; piece < pieces.end(); ++piece) {
                const double *weight = weights.view().row(piece);
                for (const int column : m_columns) {
                    if (column >= 0)
                        sum[column] += share * *weight;
                    ++weight;
                }
            }
        }
    }
    for (int query = 0; isRescaled() && query < pooled.rows(); ++query) {
        const std::span row(sums.row(query), m_keys.size());
        if (const double kept = std::accumulate(row.begin(), row.end(), 0.0); kept > 0)
            for (double &weight : row)
                weight /= kept;
    }
    return pooled;
}

bool PooledWeights::allows(int query, int key) const {
    const Span rows = m_queries[query].tokens, columns = m_keys[key].tokens;
    for (int row = rows.first; row < rows.end(); ++row)
        for (int column = columns.first; column < columns.end(); ++column)
            if (m_snapshot.scene().allows(row, column))
                return true;
    return false;
}

QList<Cell> PooledWeights::hiddenIn(const Frame &frame) const {
    QList<Cell> regions;
    for (int head = m_heads.first; head < m_heads.end(); ++head)
        for (const Cell &hidden : frame.hiddenIn(Stage::Weights, head)) {
            // Rescaling makes every share of a row depend on all the others.
            const Cell region(Stage::Weights, frame.head(),
                              hidden.row == Cell::all ? Cell::all : unitOf(m_queries, hidden.row),
                              hidden.column == Cell::all || isRescaled()
                                  ? Cell::all
                                  : unitOf(m_keys, hidden.column));
            if (!regions.contains(region))
                regions << region;
        }
    return regions;
}

double PooledWeights::sumOver(const Matrix &weights, int query, Span keys) const {
    const Span rows = m_queries[query].tokens;
    double sum = 0;
    for (int row = rows.first; row < rows.end(); ++row)
        for (int column = keys.first; column < keys.end(); ++column)
            sum += m_columns[column] >= 0 ? weights(row, column) : 0;
    return sum / rows.count;
}

Row PooledWeights::byHead(int query, int key) const {
    Row shares;
    for (int head = m_heads.first; head < m_heads.end(); ++head)
        shares.push_back(
            sumOver(m_snapshot.matrix(Stage::Weights, head), query, m_keys[key].tokens));
    return shares;
}

double PooledWeights::keptShare(int query) const {
    double sum = 0;
    for (int head = m_heads.first; head < m_heads.end(); ++head)
        sum += sumOver(m_snapshot.matrix(Stage::Weights, head), query, {0, int(m_columns.size())});
    return sum / m_heads.count;
}

} // namespace attention
