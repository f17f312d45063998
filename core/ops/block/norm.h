#pragma once

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/ops/cellwise.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// (x − mean) ÷ spread × gain + bias, for x of n × d. The operands are x and the spread, then those
/// of the other three that it has. LayerNorm has a mean, and RMSNorm has none.
class Norm : public TokenwiseOperation {
public:
    Norm(bool hasMean, bool hasGain, bool hasBias)
        : m_mean(hasMean ? 2 : none), m_gain(hasGain ? 2 + int(hasMean) : none),
          m_bias(hasBias ? 2 + int(hasMean) + int(hasGain) : none) {}

    // No entry is more than √d spreads from the mean.
    double bound(const Node &node, const Scene &scene, const Row &operands) const override {
        return (1 + std::sqrt(node.shape(scene).columns)) *
                   (m_gain == none ? 1 : operands[m_gain]) +
               (m_bias == none ? 0 : operands[m_bias]);
    }
    Reach reach(int operand) const override {
        if (operand == m_gain || operand == m_bias)
            return {Reach::All, Reach::SameColumn};
        return {Reach::SameRow, operand == 0 ? Reach::SameColumn : Reach::All};
    }
    bool readsOptions() const override { return false; }

    Expression formula(const Node &node, const Scene &) const override {
        return written(math::op("⊙"),
                       [&](int place) { return symbolOf(node.operand(place).id.stage); });
    }
    Worked work(const Node &node, const Working &working, int i, int j) const override {
        const QList<Cell> cells = traced(node, working.scene(), node.id.at(i, j));
        return {.symbols =
                    written(math::op("·"),
                            [&](int place) { return nameOf(working.scene(), cells[place]); }),
                .steps = {written(math::sign(Expression::Times), [&](int place) {
                    const Expression number =
                        working.cell(node.operand(place), cells[place].row, cells[place].column);
                    return place == 0 ? number : signSafe(number);
                })}};
    }
    HandStep byHand(const Node &, const Working &) const override {
        QStringList sentences{
            m_mean == none
                ? attention::tr("Divide each entry by its row’s spread.")
                : attention::tr(
                      "From each entry subtract its row’s mean, and divide by the row’s spread.")};
        if (m_gain != none)
            sentences << attention::tr("Multiply by the column’s gain.");
        if (m_bias != none)
            sentences << attention::tr("Add the bias before rounding.");
        return {.instruction = joinWords(sentences), .isExact = true};
    }

    Share backward(const Node &node, int operand, const Node &gradient) const override {
        const Node &subject = node.operand(operand);
        const Node *x = &node.operand(0), *spread = &node.operand(1),
                   *mean = m_mean == none ? nullptr : &node.operand(m_mean),
                   *gain = m_gain == none ? nullptr : &node.operand(m_gain);
        const bool centred = mean != nullptr;
        if (operand == m_bias)
            return summedOverRows(subject, gradient);
        if (operand == m_gain)
            return cellwise(subject, {&gradient, x, mean, spread},
                            [centred](auto g, auto entry, auto centre, auto by) {
                                return over(g * (centred ? entry - centre : entry), by);
                            });
        if (&subject == spread)
            return cellwise(subject, {&gradient, gain, x, mean, spread},
                            [centred](auto g, auto times, auto entry, auto centre, auto by) {
                                return over(g * times * (centred ? entry - centre : entry),
                                            by * by);
                            },
                            {.negated = true});
        return cellwise(subject, {&gradient, gain, spread},
                        [](auto g, auto times, auto by) { return over(g * times, by); },
                        {.negated = operand == m_mean});
    }

private:
    static constexpr int none = -1;

    Expression written(const Expression &times,
                       const std::function<Expression(int)> &operand) const {
        using namespace math;
        Expression line = math::row({fraction(
            m_mean == none ? operand(0) : minus(operand(0), operand(m_mean)), operand(1))});
        if (m_gain != none)
            line << times << operand(m_gain);
        if (m_bias != none)
            line << sign(Expression::Plus) << operand(m_bias);
        return line;
    }

    void fill(const Scene &, const Operands &operands, std::span<double> result) const override {
        const double mean = m_mean == none ? 0 : operands[m_mean][0], spread = operands[1][0];
        for (std::size_t j = 0; j < result.size(); ++j)
            result[j] =
                (operands[0][j] - mean) / spread * (m_gain == none ? 1 : operands[m_gain][j]) +
                (m_bias == none ? 0 : operands[m_bias][j]);
    }

    int m_mean, m_gain, m_bias; // Places among the operands.
};

} // namespace attention::ops
