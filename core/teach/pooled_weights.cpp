#include "core/teach/pooled_weights.h"

#include "core/base/error.h"
#include "core/base/messages.h"

#include <numeric>
#include <span>

namespace attention {
namespace {

void rescale(std::span<double> row) {
    if (const double kept = std::accumulate(row.begin(), row.end(), 0.0); kept > 0)
        for (double &weight : row)
            weight /= kept;
}

} // namespace

PooledWeights::PooledWeights(const Snapshot &snapshot, int head, const Pooling &pooling)
    : m_snapshot(snapshot), m_pooling(pooling), m_head(head) {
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

void PooledWeights::addRow(const Matrix &weights, int query, double share, double *sums) const {
    const Span pieces = m_queries[query].tokens;
    const double each = share / pieces.count;
    for (int piece = pieces.first; piece < pieces.end(); ++piece) {
        const double *weight = weights.view().row(piece);
        for (const int column : m_columns) {
            if (column >= 0)
                sums[column] += each * *weight;
            ++weight;
        }
    }
}

// One head at a time, since a long text's heads do not fit in memory together.
Matrix PooledWeights::pool() const {
    Matrix pooled(int(m_queries.size()), int(m_keys.size()));
    const auto sums = pooled.edit();
    for (int head = m_heads.first; head < m_heads.end(); ++head) {
        const Matrix weights = m_snapshot.matrix(Stage::Weights, head);
        for (int query = 0; query < pooled.rows(); ++query)
            addRow(weights, query, 1.0 / m_heads.count, sums.row(query));
    }
    for (int query = 0; isRescaled() && query < pooled.rows(); ++query)
        rescale({sums.row(query), m_keys.size()});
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
            const Cell region = unitsOf(isRescaled() ? hidden.at(hidden.row) : hidden);
            if (!regions.contains(region))
                regions << region;
        }
    return regions;
}

Cell PooledWeights::cellOf(int query, int key) const {
    return {Stage::Weights, m_head, query == Cell::all ? query : m_queries[query].tokens.first,
            key == Cell::all ? key : m_keys[key].tokens.first};
}

Cell PooledWeights::unitsOf(const Cell &region) const {
    return {Stage::Weights, m_head,
            region.row == Cell::all ? Cell::all : unitOf(m_queries, region.row),
            region.column == Cell::all ? Cell::all : unitOf(m_keys, region.column)};
}

QList<Cell> PooledWeights::termsOf(int query, int key) const {
    const Span rows = m_queries[query].tokens, columns = m_keys[key].tokens;
    QList<Cell> terms;
    for (int head = m_heads.first; head < m_heads.end(); ++head)
        for (int row = rows.first; row < rows.end(); ++row)
            for (int column = columns.first; column < columns.end(); ++column)
                if (m_columns[column] >= 0)
                    terms << Cell(Stage::Weights, head, row, column);
    return terms;
}

Row PooledWeights::sumsInHead(int query, int head) const {
    Row sums(m_keys.size());
    addRow(m_snapshot.matrix(Stage::Weights, head), query, 1, sums.data());
    return sums;
}

double PooledWeights::keptShare(int query) const {
    double kept = 0;
    for (int head = m_heads.first; head < m_heads.end(); ++head)
        for (const double sum : sumsInHead(query, head))
            kept += sum;
    return kept / m_heads.count;
}

Row PooledWeights::rowInHead(int query, int head) const {
    Row row = sumsInHead(query, head);
    if (isRescaled())
        rescale(row);
    return row;
}

QString PooledWeights::description() const {
    QStringList parts, names;
    if (m_heads.count > 1)
        parts << trn("The mean of %n {head|heads}.", m_heads.count);
    if (std::ssize(m_queries) < m_snapshot.scene().queryCount() || m_keys.size() < m_columns.size())
        parts << tr("A word’s pieces are summed as keys and averaged as queries.");
    for (const QString &label : m_leftOut)
        names << tr("“%1”").arg(isolated(label.left(40)));
    if (!names.isEmpty())
        parts << (isRescaled() ? tr("Without %1; rows are rescaled to 100%.")
                               : tr("Without %1; rows are not rescaled."))
                     .arg(joinNames(names));
    return joinWords(parts);
}

std::optional<Pooling> poolingOf(const View &view) {
    const bool pools = view.figure.startsWith(u"sentence") || view.figure.startsWith(u"image");
    return pools ? std::optional(view.framing.pooling) : std::nullopt;
}

} // namespace attention
