#pragma once

#include "core/base/error.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

#include <numeric>

namespace attention::ops {

/// The softmax of each row of the logits (n × words), in one stage and with no mask.
class WordSoftmax : public TokenwiseOperation {
public:
    double bound(const Node &, const Scene &, const Row &) const override { return 1; }
    Reach reach(int) const override { return {Reach::SameRow, Reach::All}; }
    bool readsOptions() const override { return false; }

    Expression formula(const Node &node, const Scene &) const override {
        return math::row(
            {math::word("softmax"), math::brackets(symbolOf(node.operand(0).id.stage))});
    }
    QString operandShapes(const Node &node, const Scene &scene) const override {
        return shapeText(node.shape(scene));
    }
    Worked work(const Node &node, const Working &working, int token, int word) const override {
        const Node &logits = node.operand(0);
        Row sizes = working.row(logits, token);
        const double largest = std::ranges::max(sizes);
        const bool shifts = !working.isHidden(logits.id.at(token)) && std::abs(largest) > 30;
        for (double &size : sizes)
            size = std::exp(size - largest);
        const auto power = [&](int each) {
            const Expression logit = working.cell(logits, token, each);
            return eToThe(shifts ? minus(logit, signSafe(working.constant(largest))) : logit);
        };
        const Scene &scene = working.scene();
        return {.symbols = math::fraction(
                    eToThe(nameOf(scene, logits.id.at(token, word))),
                    math::row({math::word("∑"), eToThe(nameOf(scene, logits.id.at(token)))})),
                .steps = {math::fraction(power(word), working.sum(sizes, power))}};
    }
    HandStep byHand(const Node &, const Working &) const override {
        return {attention::tr("Raise e to each logit, and divide by the row’s sum of these.")};
    }

    Share backward(const Node &node, int, const Node &gradient) const override {
        return {std::make_unique<Slope>(), {&gradient, &node}};
    }

private:
    // p ⊙ (g − Σ g ⊙ p), from the gradient g and the probabilities p: what one word gains, the
    // others lose.
    class Slope : public TokenwiseOperation {
    public:
        double bound(const Node &, const Scene &, const Row &) const override { return HUGE_VAL; }
        Reach reach(int) const override { return {Reach::SameRow, Reach::All}; }
        bool readsOptions() const override { return false; }

        Expression formula(const Node &node, const Scene &) const override {
            const Expression g = symbolOf(node.operand(0).id.stage),
                             p = symbolOf(node.operand(1).id.stage), times = math::op("⊙");
            return written(p, times, g, math::row({math::word("∑"), g, times, p}));
        }
        Worked work(const Node &node, const Working &working, int token, int word) const override {
            const Expression times = math::sign(Expression::Times);
            const auto number = [&](int operand, int each) {
                return signSafe(working.cell(node.operand(operand), token, each));
            };
            Row sizes = working.row(node.operand(0), token);
            std::ranges::transform(sizes, working.row(node.operand(1), token), sizes.begin(),
                                   std::multiplies());
            const Expression mean = working.sum(sizes, [&](int each) {
                return math::row({number(0, each), times, number(1, each)});
            });
            return {
                .symbols = formula(node, working.scene()),
                .steps = {written(number(1, word), times, number(0, word), math::brackets(mean))}};
        }
        HandStep byHand(const Node &, const Working &) const override {
            return {attention::tr("Work out each row’s sum first, and then the formula.")};
        }

    private:
        static Expression written(const Expression &p, const Expression &times, const Expression &g,
                                  const Expression &mean) {
            return math::row({p, times, math::brackets(minus(g, mean))});
        }

        void fill(const Scene &, const Operands &operands,
                  std::span<double> result) const override {
            const std::span<const double> g = operands[0], p = operands[1];
            const double mean = std::inner_product(g.begin(), g.end(), p.begin(), 0.0);
            for (std::size_t word = 0; word < result.size(); ++word)
                result[word] = p[word] * (g[word] - mean);
        }
    };

    void fill(const Scene &, const Operands &operands, std::span<double> result) const override {
        const double largest = std::ranges::max(operands[0]);
        double sum = 0;
        for (std::size_t word = 0; word < result.size(); ++word)
            sum += result[word] = std::exp(operands[0][word] - largest);
        for (double &share : result)
            share /= sum;
    }
};

} // namespace attention::ops
