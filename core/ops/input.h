#pragma once

#include "core/base/error.h"
#include "core/ops/operation.h"

namespace attention::ops {

/// A matrix that the scene keeps.
class Input : public Operation {
public:
    Values compute(const Node &node, const Numbers &numbers) const override {
        return {*inputMatrix(numbers.scene(), node.id)};
    }
    double bound(const Node &node, const Scene &scene, const Row &) const override {
        return inputMatrix(scene, node.id)->largestMagnitude();
    }
    Reach reach(int) const override { return {}; }
    bool readsOptions() const override { return false; }

    Expression formula(const Node &, const Scene &) const override { return {}; }
    Worked work(const Node &, const Working &, int, int) const override {
        return {.remark = attention::tr("An input: nothing is computed before it.")};
    }
    HandStep byHand(const Node &, const Working &) const override { return {}; }
};

} // namespace attention::ops
