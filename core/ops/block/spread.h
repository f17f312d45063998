#pragma once

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/ops/cellwise.h"
#include "core/ops/symbols.h"

#include <QLocale>

namespace attention::ops {

/// What a norm divides each row by (n × 1): √(mean(x²) + ε). With the rows' means as a second
/// operand, x is taken from its mean, which makes it the standard deviation.
class Spread : public TokenwiseOperation {
public:
    // The squares overflow long before their root does.
    double bound(const Node &node, const Scene &scene, const Row &operands) const override {
        return 4 * operands[0] * operands[0] * node.operand(0).shape(scene).columns +
               scene.epsilon() + 1;
    }
    Reach reach(int) const override { return {Reach::SameRow, Reach::All}; }

    Expression formula(const Node &node, const Scene &) const override {
        return inSymbols(node, [](const Cell &stage) { return symbolOf(stage.stage); });
    }
    Worked work(const Node &node, const Working &working, int i, int) const override {
        using namespace math;
        const Scene &scene = working.scene();
        const Node &x = node.operand(0);
        const double mean = isCentred(node) ? working.row(node.operand(1), i)[0] : 0;
        Row squares = working.row(x, i);
        for (double &entry : squares)
            entry = (entry - mean) * (entry - mean);
        const auto square = [&](int j) {
            return squared(isCentred(node)
                               ? difference(working.cell(x, i, j),
                                            signSafe(working.cell(node.operand(1), i, 0)))
                               : signSafe(working.cell(x, i, j)));
        };
        const double epsilon = scene.epsilon();
        return {.symbols =
                    inSymbols(node, [&](const Cell &stage) { return nameOf(scene, stage.at(i)); }),
                .steps = {root(math::row(
                    {fraction(working.sum(squares, square), wholeNumber(int(squares.size()))),
                     sign(Expression::Plus), number(epsilon, epsilonText(scene))}))},
                .remark = attention::tr("The tiny ε keeps the norm from dividing by zero.")};
    }
    HandStep byHand(const Node &node, const Working &working) const override {
        return {(isCentred(node)
                     ? attention::tr("Subtract the row’s mean from each entry and square it. "
                                     "Average the squares, add %1 and take the root.")
                     : attention::tr("Square each entry of a row. Average the squares, add %1 and "
                                     "take the root."))
                    .arg(epsilonText(working.scene()))};
    }

    Share backward(const Node &node, int operand, const Node &gradient) const override {
        const Node *mean = isCentred(node) ? &node.operand(1) : nullptr;
        return cellwise(node.operand(operand), {&gradient, &node.operand(0), mean, &node},
                        [centred = isCentred(node)](auto g, auto x, auto centre, auto spread) {
                            return over(g * (centred ? x - centre : x), spread);
                        },
                        {.negated = operand == 1, .perColumn = true});
    }

private:
    static bool isCentred(const Node &node) { return node.operands.size() > 1; }

    static QString epsilonText(const Scene &scene) {
        const double epsilon = scene.epsilon();
        return epsilon < 1e-8 || epsilon > 1
                   ? formatExact(epsilon)
                   : QString::number(epsilon, 'f', QLocale::FloatingPointShortest);
    }

    static Expression difference(Expression left, Expression right) {
        return math::brackets(minus(std::move(left), std::move(right)));
    }
    static Expression squared(Expression base) {
        return math::power(std::move(base), wholeNumber(2));
    }

    static Expression inSymbols(const Node &node,
                                const std::function<Expression(const Cell &)> &name) {
        using namespace math;
        const Expression x = name(node.operand(0).id);
        return root(math::row(
            {meanWord(),
             brackets(squared(isCentred(node) ? difference(x, name(node.operand(1).id)) : x)),
             sign(Expression::Plus), variable("ε")}));
    }

    void fill(const Scene &scene, const Operands &operands,
              std::span<double> result) const override {
        const double mean = operands.size() > 1 ? operands[1][0] : 0;
        double squares = 0;
        for (const double entry : operands[0])
            squares += (entry - mean) * (entry - mean);
        result[0] = std::sqrt(squares / double(operands[0].size()) + scene.epsilon());
    }
};

} // namespace attention::ops
