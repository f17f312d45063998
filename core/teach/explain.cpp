#include "core/teach/explain.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/ranking.h"
#include "core/scene/wording.h"
#include "core/teach/pooled_weights.h"
#include "core/teach/sentences.h"

#include <cmath>
#include <numeric>

namespace attention {
namespace {

using namespace math;

// Shared keys and values are on show as those of whichever head reads them.
Cell asReadBy(int head, const Graph &graph, const Cell &region) {
    const Cell own(region.stage, head, region.row, region.column, region.layer);
    return graph.find(own) == graph.find(region) ? own : region;
}

// The block's output is a copy of a stage that no page shows, so it takes that one's arithmetic.
const Node &workedAs(const Node &node) {
    return node.id.stage == Stage::BlockOutput ? node.operand(0) : node;
}

// Arithmetic as the screen has it: rounded for display only, with "?" for whatever is hidden.
class OnScreen : public Working {
public:
    OnScreen(const Frame &frame, int head, bool isResultHidden, int mostTerms)
        : m_frame(frame), m_head(head), m_hidden(isResultHidden),
          m_mostTerms(std::max(2, mostTerms)) {}

    const Scene &scene() const override { return m_frame.scene(); }
    Values values(const Node &node) const override { return m_frame.snapshot().values(node); }
    Row row(const Node &node, int index) const override {
        return m_frame.snapshot().row(node, index);
    }
    bool isByHand() const override { return false; }
    bool isHidden(const Cell &region) const override { return m_frame.isHidden(region); }

    Expression cell(const Node &node, int row, int column) const override {
        const Cell place = node.id.at(row, column);
        Expression shown = plain(m_frame.snapshot().value(place), isHidden(place));
        shown.cell = asReadBy(m_head, m_frame.snapshot().graph(), place);
        return inRole(stageInfo(place.stage).role, std::move(shown));
    }

    Expression constant(double value) const override { return plain(value, false); }

    Expression sum(const Row &sizes, const std::function<Expression(int)> &term) const override {
        const int count = int(sizes.size());
        std::vector<int> kept(count > m_mostTerms ? m_mostTerms - 1 : count);
        std::iota(kept.begin(), kept.end(), 0);
        if (count > m_mostTerms && !m_hidden) // Even the choice of terms could give a value away.
            kept = strongest(sizes, m_mostTerms - 1);

        Expression terms;
        double rest = 0;
        for (int index = 0; index < count; ++index) {
            if (!std::binary_search(kept.begin(), kept.end(), index)) {
                rest += sizes[index];
                continue;
            }
            if (!terms.isEmpty())
                terms << sign(Expression::Plus);
            terms << term(index);
        }
        if (const int others = count - int(kept.size()); others > 0) {
            //: Follows the total of the terms that a sum does not write out; there are at least
            //: two.
            const QString origin = attention::tr(" from %1 more").arg(others);
            terms << sign(Expression::Plus)
                  << brackets(math::row({plain(rest, m_hidden), label(origin)}));
        }
        return terms;
    }

private:
    Expression plain(double value, bool hidden) const {
        return hidden ? hiddenNumber() : number(value, formatShown(value, m_frame.view().decimals));
    }

    const Frame &m_frame;
    int m_head;
    bool m_hidden;
    int m_mostTerms;
};

// The sum of the weights that were pooled, over their count and over what is left of the row.
Explanation explainPooled(const Frame &frame, const PooledWeights &pooled, const Cell &cell,
                          int mostTerms) {
    const Snapshot &snapshot = frame.snapshot();
    const Cell place = pooled.unitsOf(cell);
    const TextUnit &query = pooled.queries()[place.row], &key = pooled.keys()[place.column];
    const bool isHidden = std::ranges::any_of(
        pooled.hiddenIn(frame), [&](const Cell &region) { return region.overlaps(place); });
    const OnScreen working(frame, cell.head, isHidden, mostTerms);
    const auto shown = [&](double value) {
        return isHidden ? hiddenNumber() : working.constant(value);
    };
    Explanation explanation{
        .title = tr("Share: %1 → %2").arg(isolated(query.label), isolated(key.label)),
        .name = inRole(Role::Attention, word(tr("share"))),
        .result = inRole(Role::Attention, shown(pooled.matrix()(place.row, place.column))),
        .note = pooled.description()};
    const QList<Cell> terms = pooled.termsOf(place.row, place.column);
    // The heads of a very long text would all have to be computed again.
    if (terms.isEmpty() || pooled.heads().count > snapshot.headsKept())
        return explanation;
    Row sizes;
    for (const Cell &term : terms)
        sizes.push_back(snapshot.value(term));
    const Expression sum = working.sum(sizes, [&](int index) {
        return working.cell(snapshot.graph()[terms[index]], terms[index].row, terms[index].column);
    });
    Expression divisor;
    if (const int count = pooled.heads().count * query.tokens.count; count > 1)
        divisor << wholeNumber(count);
    if (const double kept = pooled.keptShare(place.row);
        pooled.isRescaled() && (isHidden || kept > 0)) {
        if (!divisor.isEmpty())
            divisor << sign(Expression::Times);
        divisor << shown(kept);
    }
    explanation.steps = {divisor.isEmpty() ? sum : fraction(sum, divisor)};
    return explanation;
}

} // namespace

Expression Explanation::equation(Detail detail) const {
    Expression line;
    const auto add = [&](const Expression &part, const QString &relation) {
        if (!line.isEmpty())
            line << op(relation);
        line << part;
    };
    if (detail != Numbers || steps.empty())
        add(name, "=");
    if (detail == Full && !symbols.isEmpty())
        add(symbols, "=");
    const Expression *previous = nullptr;
    const auto addNumbers = [&](const Expression &part) {
        const double before = previous ? evaluate(*previous, Digits::Shown) : 0;
        const double after = previous ? evaluate(part, Digits::Shown) : 0;
        const bool exact = hasHiddenNumber(part) || (previous && hasHiddenNumber(*previous)) ||
                           std::abs(before - after) <= 1e-13 * std::abs(after);
        add(part, exact ? "=" : "≈");
        previous = &part;
    };
    for (const Expression &step : steps)
        addNumbers(step);
    addNumbers(result);
    return line;
}

Explanation explain(const Frame &frame, const Cell &cell, int mostTerms) {
    if (const Pooling pooling = poolingOf(frame.view()).value_or(Pooling());
        pooling != Pooling() && cell.stage == Stage::Weights)
        if (const PooledWeights pooled(frame.snapshot(), cell.head, pooling); !pooled.isPlain())
            return explainPooled(frame, pooled, cell, mostTerms);
    const Node &node = frame.snapshot().graph()[cell];
    const OnScreen working(frame, cell.head, frame.isHidden(cell), mostTerms);
    const Node &made = workedAs(node);
    Worked worked = made.operation->work(made, working, cell.row, cell.column);
    Expression result = working.cell(node, cell.row, cell.column);
    result.cell = worked.copyOf;
    const QString note = cellNote(frame, cell, worked);
    const auto oriented = [&](Expression symbols) {
        return frame.view().framing.queriesInColumns ? transposed(std::move(symbols)) : symbols;
    };
    return {cellTitle(frame.scene(), cell),
            oriented(nameOf(frame.scene(), cell)),
            oriented(std::move(worked.symbols)),
            std::move(worked.steps),
            std::move(result),
            note};
}

QList<Cell> operandsOf(const Scene &scene, const Cell &cell) {
    const auto graph = Graph::of(scene);
    const Node &node = workedAs((*graph)[cell]);
    QList<Cell> regions = node.operation->traced(node, scene, cell);
    for (Cell &region : regions)
        region = asReadBy(cell.head, *graph, region);
    return regions;
}

QString cellTitle(const Scene &scene, const Cell &cell) {
    const StageInfo &info = stageInfo(cell.stage);
    QStringList labels;
    if (info.rows != Axis::Single)
        labels << isolated(labelIn(scene, cell.stage, info.rows, cell.head, cell.row));
    if (info.columns != Axis::Single)
        labels << isolated(labelIn(scene, cell.stage, info.columns, cell.head, cell.column));
    QString title = titleIn(scene, cell.stage);
    if (info.perHead && scene.headCount() > 1)
        title = tr("%1 (%2)").arg(title, isolated(headName(scene, cell.head)));
    if (info.perLayer && scene.layerCount() > 1)
        title = tr("%1, layer %2").arg(title).arg(scene.shownLayer() + cell.layer + 1);
    if (labels.isEmpty())
        return title;
    return labelled(title, info.columns == Axis::Keys ? labels.join(" → ") : joinList(labels));
}

} // namespace attention
