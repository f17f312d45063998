#pragma once

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

#include <numeric>

namespace attention::ops {

/// Scores divided by the scene's scale and temperature, plus any further operands, which are
/// biases (n × m).
class Scaling : public Operation {
public:
    static double divisor(const Node &node, const Scene &scene) {
        return scene.scaleDivisor(node.id.head) * scene.options.temperature;
    }

    static bool hasBias(const Node &node) { return node.operands.size() > 1; }
    static std::span<const Node *const> biasesOf(const Node &node) {
        return std::span(node.operands).subspan(1);
    }

    Values compute(const Node &node, const Numbers &numbers) const override {
        const Values scores = numbers.values(node.operand(0));
        Values scaled{scores.base, scores.divisor * divisor(node, numbers.scene())};
        for (const Node *each : biasesOf(node)) {
            const Values bias = numbers.values(*each);
            scaled = {Matrix::generate(bias.rows(), bias.columns(),
                                       [&](int i, int j) { return scaled(i, j) + bias(i, j); })};
        }
        return scaled;
    }
    Row row(const Node &node, const Numbers &numbers, int index) const override {
        Row scores = numbers.row(node.operand(0), index);
        const double by = divisor(node, numbers.scene());
        for (double &score : scores)
            score /= by;
        for (const Node *bias : biasesOf(node))
            std::ranges::transform(scores, numbers.row(*bias, index), scores.begin(), std::plus());
        return scores;
    }
    // The divisor itself can overflow too.
    double bound(const Node &node, const Scene &scene, const Row &operands) const override {
        return operands[0] / divisor(node, scene) + divisor(node, scene) +
               std::accumulate(operands.begin() + 1, operands.end(), 0.0);
    }
    Reach reach(int) const override { return {}; }
    std::optional<int> degree(const std::vector<int> &operands) const override {
        return std::ranges::max(operands);
    }

    Expression formula(const Node &node, const Scene &scene) const override {
        const Node &scores = node.operand(0);
        Expression scaled =
            inSymbols(scene, isGradient(node.id.stage) ? symbolOf(scores.id.stage)
                                                       : scores.operation->formula(scores, scene));
        for (const Node *bias : biasesOf(node))
            scaled = plus(std::move(scaled), symbolOf(bias->id.stage));
        return scaled;
    }
    QString operandShapes(const Node &node, const Scene &scene) const override {
        return shapeText(node.shape(scene));
    }
    Worked work(const Node &node, const Working &working, int query, int key) const override {
        const Scene &scene = working.scene();
        const Node &scores = node.operand(0);
        Worked worked{.symbols = inSymbols(scene, nameOf(scene, scores.id.at(query, key)))};
        const Expression by = working.isByHand() ? working.constant(roundedDivisor(node, scene))
                                                 : factors(node, scene);
        const Expression score = working.cell(scores, query, key);
        Expression scaled = by.isEmpty() ? score : math::fraction(score, by);
        for (const Node *bias : biasesOf(node)) {
            worked.symbols = plus(worked.symbols, nameOf(scene, bias->id.at(query, key)));
            scaled = plus(std::move(scaled), signSafe(working.cell(*bias, query, key)));
        }
        if (by.isEmpty() && !hasBias(node))
            worked.copyOf = scores.id.at(query, key);
        else
            worked.steps = {scaled};
        if (!scene.allows(query, key) && !isGradient(node.id.stage))
            worked.remark =
                attention::tr("This key is masked, so softmax will count the score as −∞.");
        return worked;
    }
    HandStep byHand(const Node &node, const Working &working) const override {
        return {(hasBias(node)
                     ? attention::tr("Divide each score by %1, and add the same cell of each bias.")
                 : isGradient(node.id.stage) ? attention::tr("Divide each entry by %1.")
                                             : attention::tr("Divide each score by %1."))
                    .arg(working.constant(roundedDivisor(node, working.scene())).text)};
    }

    Share backward(const Node &node, int operand, const Node &gradient) const override {
        return operand == 0 ? Share{std::make_unique<Scaling>(), {&gradient}}
                            : Operation::backward(node, operand, gradient);
    }

private:
    // Four significant digits, which the instruction gives, so that every student uses the same.
    static double roundedDivisor(const Node &node, const Scene &scene) {
        const double exact = divisor(node, scene);
        if (exact < 1e-3 || exact >= 1e3)
            throw Error(attention::tr("its scores are divided by %1")
                            .arg(withDecimalMark(QString::number(exact))));
        return QString::number(exact, 'g', 4).toDouble();
    }

    static Expression inSymbols(const Scene &scene, Expression scores) {
        using namespace math;
        const Options &options = scene.options;
        Expression by;
        if (options.scale.kind == Scale::Custom)
            by << number(options.scale.divisor, formatExact(options.scale.divisor));
        if (options.temperature != 1)
            by << variable("τ");
        if (options.scale.kind == Scale::SqrtDk)
            by << root(subscript(variable("d"), variable("k")));
        return by.isEmpty() ? std::move(scores) : fraction(std::move(scores), std::move(by));
    }

    static Expression factors(const Node &node, const Scene &scene) {
        const Options &options = scene.options;
        Expression product;
        const auto times = [&](Expression factor) {
            if (!product.isEmpty())
                product << math::sign(Expression::Times);
            product << std::move(factor);
        };
        if (options.scale.kind == Scale::Custom)
            times(math::number(options.scale.divisor, formatExact(options.scale.divisor)));
        if (options.temperature != 1)
            times(math::number(options.temperature, QString::number(options.temperature, 'g', 4)));
        if (options.scale.kind == Scale::SqrtDk)
            times(math::root(wholeNumber(scene.keyWidth(node.id.head))));
        return product;
    }
};

} // namespace attention::ops
