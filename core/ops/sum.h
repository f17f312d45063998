#pragma once

#include "core/base/error.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// Two stages of one shape, added cell by cell.
class Sum : public TokenwiseOperation {
public:
    double bound(const Node &, const Scene &, const Row &operands) const override {
        return operands[0] + operands[1];
    }
    Reach reach(int) const override { return {}; }
    bool readsOptions() const override { return false; }
    std::optional<int> degree(const std::vector<int> &operands) const override {
        return std::ranges::max(operands);
    }

    Expression formula(const Node &node, const Scene &) const override {
        return plus(symbolOf(node.operand(0).id.stage), symbolOf(node.operand(1).id.stage));
    }
    // A residual sum has a name of its own, which keeps the formulas after it short.
    Expression asOperand(const Node &node, const Scene &scene) const override {
        return stageInfo(node.id.stage).perLayer ? symbolOf(node.id.stage)
                                                 : math::brackets(formula(node, scene));
    }
    QString operandShapes(const Node &node, const Scene &scene) const override {
        return shapeText(node.shape(scene)) + " + " + shapeText(node.shape(scene));
    }
    Worked work(const Node &node, const Working &working, int i, int j) const override {
        const Node &left = node.operand(0), &right = node.operand(1);
        const Scene &scene = working.scene();
        return {.symbols = plus(nameOf(scene, left.id.at(i, j)), nameOf(scene, right.id.at(i, j))),
                .steps = {plus(working.cell(left, i, j), signSafe(working.cell(right, i, j)))}};
    }
    HandStep byHand(const Node &, const Working &) const override {
        return {.instruction = attention::tr("Add cell by cell."), .isExact = true};
    }

private:
    void fill(const Scene &, const Operands &operands, std::span<double> result) const override {
        std::ranges::transform(operands[0], operands[1], result.begin(), std::plus());
    }
};

} // namespace attention::ops
