#pragma once

#include "core/ops/exponential.h"

namespace attention::ops {

/// The last step of softmax: exponentials (n × m) over their row's sum (n × 1). A row whose keys
/// are all masked stays zero.
class Softmax : public RowOperation {
public:
    Row row(const Node &node, const Numbers &numbers, int query) const override {
        Row entries = numbers.row(node.operand(0), query);
        if (const double sum = numbers.row(node.operand(1), query)[0]; sum > 0)
            for (double &entry : entries)
                entry /= sum;
        return entries;
    }
    double bound(const Node &, const Scene &, const Row &) const override { return 1; }
    Reach reach(int operand) const override {
        return {Reach::SameRow, operand == 0 ? Reach::SameColumn : Reach::All};
    }
    // The whole row of scores takes part, through the sum.
    QList<Cell> traced(const Node &node, const Scene &, const Cell &cell) const override {
        const Node &exponentials = node.operand(0), &scaled = exponentials.operand(0);
        return {exponentials.id.at(cell.row, cell.column), node.operand(1).id.at(cell.row),
                scaled.id.at(cell.row), scaled.operand(0).id.at(cell.row)};
    }

    Expression formula(const Node &node, const Scene &scene) const override {
        const Node &scaled = node.operand(0).operand(0);
        Expression argument = math::row({scaled.operation->formula(scaled, scene)});
        if (scene.options.mask.kind != Mask::None)
            argument << math::sign(Expression::Plus) << math::variable("M");
        return math::row({math::word("softmax"), math::brackets(std::move(argument))});
    }
    QString operandShapes(const Node &node, const Scene &scene) const override {
        return shapeText(node.shape(scene));
    }
    Worked work(const Node &node, const Working &working, int query, int key) const override {
        const Node &exponentials = node.operand(0), &sum = node.operand(1);
        const Scene &scene = working.scene();
        if (!scene.attendsToAny(query))
            return {};
        const auto power = [&, by = Exponential::shift(exponentials, working, query)](int each) {
            return Exponential::inNumbers(exponentials, working, query, each, by);
        };
        return {.symbols = math::fraction(nameOf(scene, exponentials.id.at(query, key)),
                                          nameOf(scene, sum.id.at(query, 0))),
                .steps = {math::fraction(power(key),
                                         working.sum(working.row(exponentials, query), power)),
                          math::fraction(working.cell(exponentials, query, key),
                                         working.cell(sum, query, 0))}};
    }
    HandStep byHand(const Node &node, const Working &) const override {
        return {
            attention::tr("Divide each cell of E by its row’s sum."),
            math::fraction(symbolOf(node.operand(0).id.stage), symbolOf(node.operand(1).id.stage))};
    }

    Share backward(const Node &node, int operand, const Node &gradient) const override {
        const Node &sum = node.operand(1);
        if (operand == 0)
            return cellwise(node.operand(0), {&gradient, &sum},
                            [](auto g, auto total) { return over(g, total); });
        return cellwise(sum, {&gradient, &node, &sum},
                        [](auto g, auto weight, auto total) { return over(g * weight, total); },
                        {.negated = true});
    }
};

} // namespace attention::ops
