#pragma once

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// Scores divided by the scene's scale and temperature.
class Scaling : public Operation {
public:
    static double divisor(const Node &node, const Scene &scene) {
        return scene.scaleDivisor(node.id.head) * scene.options.temperature;
    }

    Values compute(const Node &node, const Numbers &numbers) const override {
        const Values scores = numbers.values(node.operand(0));
        return {scores.base, scores.divisor * divisor(node, numbers.scene())};
    }
    Row row(const Node &node, const Numbers &numbers, int index) const override {
        Row scores = numbers.row(node.operand(0), index);
        const double by = divisor(node, numbers.scene());
        for (double &score : scores)
            score /= by;
        return scores;
    }
    // The divisor itself can overflow too.
    double bound(const Node &node, const Scene &scene, const Row &operands) const override {
        return operands[0] / divisor(node, scene) + divisor(node, scene);
    }
    Reach reach(int) const override { return {}; }
    std::optional<int> degree(const std::vector<int> &operands) const override {
        return operands[0];
    }

    Expression formula(const Node &node, const Scene &scene) const override {
        const Node &scores = node.operand(0);
        return inSymbols(scene, scores.operation->formula(scores, scene));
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
        if (by.isEmpty())
            worked.copyOf = scores.id.at(query, key);
        else
            worked.steps = {math::fraction(working.cell(scores, query, key), by)};
        if (!scene.options.mask.allows(query, key))
            worked.remark =
                attention::tr("This key is masked, so softmax will count the score as −∞.");
        return worked;
    }
    HandStep byHand(const Node &node, const Working &working) const override {
        return {attention::tr("Divide each score by %1.")
                    .arg(working.constant(roundedDivisor(node, working.scene())).text)};
    }

private:
    // Four significant digits, which the instruction gives, so that every student uses the same.
    static double roundedDivisor(const Node &node, const Scene &scene) {
        const double exact = divisor(node, scene);
        if (exact < 1e-3 || exact >= 1e3)
            throw Error(attention::tr("its scores are divided by %1").arg(exact));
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
