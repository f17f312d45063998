#include "core/ops/cellwise.h"

#include "core/base/error.h"
#include "core/ops/symbols.h"

namespace attention::ops {
namespace {

bool hasOneRow(const Node &node) {
    return stageInfo(node.id.stage).rows == Axis::Single;
}

bool hasOneColumn(const Node &node) {
    return stageInfo(node.id.stage).columns == Axis::Single;
}

Cell serving(const Node &operand, int row, int column) {
    return operand.id.at(hasOneRow(operand) ? 0 : row, hasOneColumn(operand) ? 0 : column);
}

void writeTimesAs(const QString &times, Expression &expression) {
    if (expression.meaning == Expression::Times)
        expression.text = times;
    for (Expression &child : expression.children)
        writeTimesAs(times, child);
}

} // namespace

Term operator*(const Term &left, const Term &right) {
    if (left.written.isEmpty() || right.written.isEmpty())
        return left.written.isEmpty() ? right : left;
    return {math::row({left.written, math::sign(Expression::Times), right.written})};
}

Term operator-(const Term &left, const Term &right) {
    return {math::brackets(minus(left.written, right.written))};
}

Term over(const Term &top, const Term &bottom) {
    return {math::fraction(top.written, bottom.written)};
}

Term applied(Expression::Meaning function, const Term &x) {
    const bool hasBrackets = x.written.kind == Expression::Brackets;
    return {math::row({math::sign(function), hasBrackets ? x.written : math::brackets(x.written)})};
}

Cellwise::Cellwise(Stage result, const std::vector<const Node *> &operands, Factor factor)
    : m_factor(factor) {
    const bool oneRow = stageInfo(result).rows == Axis::Single,
               oneColumn = stageInfo(result).columns == Axis::Single;
    for (const Node *operand : operands) {
        m_places.push_back(operand ? int(m_reaches.size()) : -1);
        if (!operand)
            continue;
        m_reaches.push_back({oneRow || hasOneRow(*operand) ? Reach::All : Reach::SameRow,
                             oneColumn || hasOneColumn(*operand) ? Reach::All : Reach::SameColumn});
        m_sumsRows |= oneRow && !hasOneRow(*operand);
        m_sumsColumns |= oneColumn && !hasOneColumn(*operand);
    }
}

Shape Cellwise::extent(const Node &node, const Scene &scene) {
    Shape all = node.shape(scene);
    for (const Node *operand : node.operands) {
        const Shape shape = operand->shape(scene);
        all = {std::max(all.rows, shape.rows), std::max(all.columns, shape.columns)};
    }
    return all;
}

Cellwise::Source Cellwise::source(const Node &node, const Numbers &numbers, int argument) const {
    static constexpr double one = 1;
    if (m_places[argument] < 0)
        return {{}, &one};
    const Matrix held = numbers.values(node.operand(m_places[argument])).matrix();
    return {held, held.view().data, held.rows() > 1 ? held.columns() : 0,
            held.columns() > 1 ? 1 : 0};
}

double Cellwise::factor(Shape extent) const {
    return (m_factor.negated ? -1.0 : 1.0) / (m_factor.perColumn ? extent.columns : 1);
}

Expression Cellwise::withTerms(const Node &node,
                               const std::function<Expression(const Node &)> &term) const {
    std::vector<Term> terms;
    terms.reserve(m_places.size());
    for (const int place : m_places)
        terms.push_back({place < 0 ? Expression() : term(node.operand(place))});
    return written(terms).written;
}

Expression Cellwise::withFactor(Expression sum, bool isSum, Expression columns) const {
    if (m_factor.perColumn)
        sum = math::fraction(std::move(sum), std::move(columns));
    else if (m_factor.negated && isSum)
        sum = math::brackets(std::move(sum));
    return m_factor.negated ? negated(std::move(sum)) : sum;
}

Expression Cellwise::inSymbols(Expression term, const QString &times) const {
    using namespace math;
    writeTimesAs(times, term);
    if (m_sumsRows || m_sumsColumns)
        term = math::row({subscript(word("∑"), variable(m_sumsRows ? "i" : "j")), std::move(term)});
    return withFactor(std::move(term), false, variable("d"));
}

Expression Cellwise::formula(const Node &node, const Scene &) const {
    return inSymbols(
        withTerms(node, [](const Node &operand) { return symbolOf(operand.id.stage); }), "⊙");
}

Worked Cellwise::work(const Node &node, const Working &working, int row, int column) const {
    const Scene &scene = working.scene();
    const Shape all = extent(node, scene);
    const auto term = [&](int index) {
        return withTerms(node, [&](const Node &operand) {
            const Cell cell =
                serving(operand, m_sumsRows ? index : row, m_sumsColumns ? index : column);
            return signSafe(working.cell(operand, cell.row, cell.column));
        });
    };
    Row sizes(m_sumsRows ? all.rows : m_sumsColumns ? all.columns : 1);
    for (int index = 0; index < std::ssize(sizes); ++index) {
        const Expression one = term(index);
        sizes[index] = hasHiddenNumber(one) ? 0 : evaluate(one, Digits::Exact);
        if (!std::isfinite(sizes[index]))
            return {.steps = {working.constant(0)}};
    }
    const Expression named = withTerms(node, [&](const Node &operand) {
        return nameOf(scene, serving(operand, m_sumsRows ? Cell::all : row,
                                     m_sumsColumns ? Cell::all : column));
    });
    return {.symbols = inSymbols(named, "·"),
            .steps = {
                withFactor(working.sum(sizes, term), sizes.size() > 1, wholeNumber(all.columns))}};
}

HandStep Cellwise::byHand(const Node &, const Working &) const {
    return {m_sumsRows      ? tr("Work out the formula in each cell, and add up each column.")
            : m_sumsColumns ? tr("Work out the formula in each cell, and add up each row.")
                            : tr("Work out the formula cell by cell.")};
}

Share summedOverRows(const Node &bias, const Node &gradient) {
    return cellwise(bias, {&gradient}, [](auto g) { return g; });
}

} // namespace attention::ops
