#include "core/teach/explain.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/ranking.h"
#include "core/teach/formulas.h"
#include "core/teach/sentences.h"

#include <cmath>
#include <numeric>

namespace attention {
namespace {

using namespace math;

// The head and column of the output that a column of the concatenation repeats.
Cell sourceOfConcatenated(const Scene &scene, Cell cell) {
    int head = 0;
    while (cell.column >= scene.heads[head].value.width())
        cell.column -= scene.heads[head++].value.width();
    return {Stage::Output, head, cell.row, cell.column};
}

Expression whole(int value) {
    return number(value, QString::number(value));
}

Expression signSafe(Expression operand) {
    return operand.text.startsWith(u'−') ? brackets(std::move(operand)) : std::move(operand);
}

class Explainer {
public:
    Explainer(const Frame &frame, const Cell &cell, int mostTerms)
        : m_frame(frame), m_scene(frame.scene()), m_cell(cell), m_mostTerms(mostTerms),
          m_recipe(recipeOf(m_scene, cell.stage, cell.head)) {}

    Explanation run() {
        m_out.title = cellTitle(m_scene, m_cell);
        m_out.name = indexed(m_cell);
        m_out.result = operand(m_cell);
        m_out.result.cell.reset();
        m_out.note = cellNote(m_frame, m_cell);
        switch (m_recipe.operation) {
        case Operation::Input:
            break;
        case Operation::Position:
            position();
            break;
        case Operation::Sum:
            m_out.symbols =
                row({indexed(same(m_recipe.left)), op("+"), indexed(same(m_recipe.right))});
            m_out.steps = {row(
                {operand(same(m_recipe.left)), op("+"), signSafe(operand(same(m_recipe.right)))})};
            break;
        case Operation::Product:
            product();
            break;
        case Operation::Scale:
            scale();
            break;
        case Operation::Exponential:
        case Operation::RowSum:
        case Operation::Share:
            softmax();
            break;
        case Operation::Concatenation:
            m_out.result.cell = sourceOfConcatenated(m_scene, m_cell);
            m_out.symbols = indexed(*m_out.result.cell);
            break;
        }
        return std::move(m_out);
    }

private:
    Cell same(Stage stage) const { return {stage, m_cell.head, m_cell.row, m_cell.column}; }

    // A hidden number keeps no value, since a printer would put brackets around a negative one.
    Expression plain(double value, bool hidden) const {
        return hidden ? number(std::nan(""), "?")
                      : number(value, formatShown(value, m_frame.view().decimals));
    }

    Expression operand(const Cell &cell) const {
        Expression shown = plain(m_frame.snapshot().value(cell), m_frame.isHidden(cell));
        shown.cell = cell;
        return inRole(stageInfo(cell.stage).role, std::move(shown));
    }

    Expression indexed(const Cell &region) const { return nameOf(m_scene, region); }

    // term(0) + term(1) + …, where `sizes` holds each term's value.
    template <class Term>
    Expression sum(const std::vector<double> &sizes, Term term) const {
        const int count = int(sizes.size());
        const bool hidden = m_frame.isHidden(m_cell);
        std::vector<int> kept(count > m_mostTerms ? m_mostTerms - 1 : count);
        std::iota(kept.begin(), kept.end(), 0);
        if (count > m_mostTerms && !hidden) // Even the choice of terms could give a value away.
            kept = strongest(sizes, m_mostTerms - 1);
        Expression terms;
        double rest = 0;
        for (int index = 0; index < count; ++index) {
            if (!std::binary_search(kept.begin(), kept.end(), index)) {
                rest += sizes[index];
                continue;
            }
            if (!terms.isEmpty())
                terms << op("+");
            terms << term(index);
        }
        if (const int others = count - int(kept.size()); others > 0)
            terms << op("+")
                  << brackets(row({plain(rest, hidden), label(tr(" from %1 more").arg(others))}));
        return terms;
    }

    void product() {
        const int head = m_cell.head;
        const Values left = m_frame.snapshot().values(m_recipe.left, head);
        const Values right = m_frame.snapshot().values(m_recipe.right, head);
        const auto rightCell = [&](int inner) {
            return m_recipe.transposeRight ? Cell(m_recipe.right, head, m_cell.column, inner)
                                           : Cell(m_recipe.right, head, inner, m_cell.column);
        };
        std::vector<double> sizes(left.columns());
        for (int inner = 0; inner < left.columns(); ++inner)
            sizes[inner] =
                left(m_cell.row, inner) * right(rightCell(inner).row, rightCell(inner).column);
        m_out.symbols = row(
            {indexed({m_recipe.left, head, m_cell.row}), op("·"), indexed(rightCell(Cell::all))});
        Expression numbers = sum(sizes, [&](int inner) {
            return row({signSafe(operand({m_recipe.left, head, m_cell.row, inner})), op("×"),
                        signSafe(operand(rightCell(inner)))});
        });
        if (m_recipe.bias) {
            const Cell bias(*m_recipe.bias, head, 0, m_cell.column);
            m_out.symbols << op("+") << indexed(bias);
            numbers << op("+") << signSafe(operand(bias));
        }
        m_out.steps = {std::move(numbers)};
    }

    void position() {
        const int width = shapeOf(m_scene, m_cell.stage, 0).columns;
        const auto wave = [&](Expression place, Expression pair, Expression features) {
            const Expression period =
                power(whole(10000), fraction(std::move(pair), std::move(features)));
            return row({word(m_cell.column % 2 == 0 ? "sin" : "cos"),
                        brackets(fraction(std::move(place), period))});
        };
        m_out.symbols = wave(word("pos"), row({whole(2), variable("i")}), variable("d"));
        m_out.steps = {wave(whole(m_cell.row), whole(m_cell.column / 2 * 2), whole(width))};
    }

    void scale() {
        m_out.symbols = scaledSymbolically(m_scene, indexed(same(Stage::Scores)));
        Expression divisor;
        const auto times = [&](Expression factor) {
            if (!divisor.isEmpty())
                divisor << op("×");
            divisor << std::move(factor);
        };
        if (m_scene.scale.kind == Scale::Custom)
            times(number(m_scene.scale.divisor, formatExact(m_scene.scale.divisor)));
        if (m_scene.temperature != 1)
            times(number(m_scene.temperature, QString::number(m_scene.temperature, 'g', 4)));
        if (m_scene.scale.kind == Scale::SqrtDk)
            times(root(whole(m_scene.heads[m_cell.head].key.width())));
        if (divisor.isEmpty())
            m_out.result.cell = same(Stage::Scores);
        else
            m_out.steps = {fraction(operand(same(Stage::Scores)), std::move(divisor))};
    }

    void softmax() {
        const int head = m_cell.head, query = m_cell.row;
        SoftmaxRow worked = m_frame.snapshot().softmaxRow(head, query);
        // Whether there is a shift depends on the row's largest score, which may be the hidden one.
        if (m_frame.isHidden({Stage::Scaled, head, query}))
            worked.shift = 0;
        const auto exponential = [&](int key) {
            if (!m_scene.mask.allows(query, key))
                return power(variable("e"), number(-HUGE_VAL, "−∞"));
            Expression exponent = operand({Stage::Scaled, head, query, key});
            if (worked.shift != 0)
                exponent = row({exponent, op("−"), signSafe(plain(worked.shift, false))});
            return power(variable("e"), std::move(exponent));
        };
        const Cell total(Stage::ExpSum, head, query, 0);
        if (m_recipe.operation == Operation::Exponential) {
            Expression exponent = indexed(same(Stage::Scaled));
            if (worked.shift != 0)
                exponent = row({exponent, op("−"), word("max")});
            if (m_scene.mask.allows(query, m_cell.column))
                m_out.symbols = power(variable("e"), std::move(exponent));
            m_out.steps = {exponential(m_cell.column)};
        } else if (m_recipe.operation == Operation::RowSum) {
            m_out.steps = {sum(worked.exponentials, [&](int key) {
                return operand({Stage::Exp, head, query, key});
            })};
        } else if (worked.sum > 0) {
            m_out.symbols = fraction(indexed(same(Stage::Exp)), indexed(total));
            m_out.steps = {
                fraction(exponential(m_cell.column), sum(worked.exponentials, exponential)),
                fraction(operand(same(Stage::Exp)), operand(total))};
        }
    }

    const Frame &m_frame;
    const Scene &m_scene;
    Cell m_cell;
    int m_mostTerms;
    Recipe m_recipe;
    Explanation m_out;
};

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
        const bool exact = toText(part).contains('?') ||
                           (previous && toText(*previous).contains('?')) ||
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
    return Explainer(frame, cell, std::max(2, mostTerms)).run();
}

QList<Cell> operandsOf(const Scene &scene, const Cell &cell) {
    const Recipe recipe = recipeOf(scene, cell.stage, cell.head);
    const int head = cell.head;
    const auto at = [&](Stage stage) { return Cell(stage, head, cell.row, cell.column); };
    const auto rowOf = [&](Stage stage) { return Cell(stage, head, cell.row); };
    switch (recipe.operation) {
    case Operation::Input:
    case Operation::Position:
        break;
    case Operation::Sum:
        return {at(recipe.left), at(recipe.right)};
    case Operation::Product: {
        QList<Cell> operands{rowOf(recipe.left),
                             recipe.transposeRight
                                 ? Cell(recipe.right, head, cell.column)
                                 : Cell(recipe.right, head, Cell::all, cell.column)};
        if (recipe.bias)
            operands << Cell(*recipe.bias, head, 0, cell.column);
        return operands;
    }
    case Operation::Scale:
    case Operation::Exponential:
        return {at(recipe.left)};
    case Operation::RowSum:
        return {rowOf(recipe.left)};
    case Operation::Share: // The whole row of scores takes part, through the sum.
        return {at(Stage::Exp), rowOf(Stage::ExpSum), rowOf(Stage::Scaled), rowOf(Stage::Scores)};
    case Operation::Concatenation:
        return {sourceOfConcatenated(scene, cell)};
    }
    return {};
}

Expression nameOf(const Scene &scene, const Cell &region) {
    const StageInfo &info = stageInfo(region.stage);
    Expression index;
    for (const auto &[axis, position] :
         {std::pair(info.rows, region.row), {info.columns, region.column}}) {
        if (position == Cell::all || axis == Axis::Single)
            continue;
        if (!index.isEmpty())
            index << op(",");
        index << label(axisLabel(scene, axis, region.head, position));
    }
    Expression symbol = symbolOf(region.stage);
    if (symbol.kind == Expression::Subscript)
        symbol = brackets(std::move(symbol));
    return inRole(info.role, subscript(std::move(symbol), std::move(index)));
}

QString cellTitle(const Scene &scene, const Cell &cell) {
    const StageInfo &info = stageInfo(cell.stage);
    QStringList labels;
    if (info.rows != Axis::Single)
        labels << isolated(axisLabel(scene, info.rows, cell.head, cell.row));
    if (info.columns != Axis::Single)
        labels << isolated(axisLabel(scene, info.columns, cell.head, cell.column));
    QString title = stageTitle(cell.stage);
    if (info.perHead && scene.headCount() > 1)
        title += " (" + isolated(headName(scene, cell.head)) + ')';
    return title + ": " + labels.join(info.columns == Axis::Keys ? " → " : ", ");
}

} // namespace attention
