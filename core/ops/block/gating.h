#pragma once

#include "core/base/error.h"
#include "core/ops/cellwise.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// Two stages of one shape, multiplied cell by cell.
class Gating : public TokenwiseOperation {
public:
    double bound(const Node &, const Scene &, const Row &operands) const override {
        return operands[0] * operands[1];
    }
    Reach reach(int) const override { return {}; }
    bool readsOptions() const override { return false; }
    std::optional<int> degree(const std::vector<int> &operands) const override {
        return operands[0] + operands[1];
    }

    Expression formula(const Node &node, const Scene &) const override {
        return math::row({symbolOf(node.operand(0).id.stage), math::op("⊙"),
                          symbolOf(node.operand(1).id.stage)});
    }
    Worked work(const Node &node, const Working &working, int i, int j) const override {
        const Node &left = node.operand(0), &right = node.operand(1);
        return {
            .symbols = math::row({nameOf(working.scene(), left.id.at(i, j)), math::op("·"),
                                  nameOf(working.scene(), right.id.at(i, j))}),
            .steps = {math::row({signSafe(working.cell(left, i, j)), math::sign(Expression::Times),
                                 signSafe(working.cell(right, i, j))})}};
    }
    HandStep byHand(const Node &, const Working &) const override {
        return {.instruction = attention::tr("Multiply cell by cell."), .isExact = true};
    }

    Share backward(const Node &node, int operand, const Node &gradient) const override {
        return cellwise(node.operand(operand), {&gradient, &node.operand(1 - operand)},
                        [](auto g, auto other) { return g * other; });
    }

private:
    void fill(const Scene &, const Operands &operands, std::span<double> result) const override {
        std::ranges::transform(operands[0], operands[1], result.begin(), std::multiplies());
    }
};

} // namespace attention::ops
