#pragma once

#include "core/base/error.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// Another stage under a new name: what a layer hands on, or what passes a part that is switched
/// off.
class Copy : public Operation {
public:
    enum Reason { HandedOn, SwitchedOff };
    explicit Copy(Reason reason) : m_reason(reason) {}

    Values compute(const Node &node, const Numbers &numbers) const override {
        return numbers.values(node.operand(0));
    }
    double bound(const Node &, const Scene &, const Row &operands) const override {
        return operands[0];
    }
    Reach reach(int) const override { return {}; }
    bool readsOptions() const override { return false; }
    std::optional<int> degree(const std::vector<int> &operands) const override {
        return operands[0];
    }

    Expression formula(const Node &node, const Scene &scene) const override {
        return withLayer(node, scene, symbolOf(node.operand(0).id.stage));
    }
    Worked work(const Node &node, const Working &working, int i, int j) const override {
        const Cell source = node.operand(0).id.at(i, j);
        return {.symbols = withLayer(node, working.scene(), nameOf(working.scene(), source)),
                .copyOf = source,
                .remark = m_reason == SwitchedOff
                              ? attention::tr("A part of the block is switched off here, so this "
                                              "number passes unchanged.")
                              : QString()};
    }
    HandStep byHand(const Node &, const Working &) const override {
        return {attention::tr("Copy it as it is.")};
    }

private:
    static Expression withLayer(const Node &node, const Scene &scene, Expression source) {
        const Cell &from = node.operand(0).id;
        if (!stageInfo(from.stage).perLayer || from.layer == node.id.layer)
            return source;
        //: Follows a symbol in a formula.
        const QString which =
            attention::tr(" of layer %1").arg(scene.shownLayer() + from.layer + 1);
        return math::row({std::move(source), math::label(which)});
    }

    Reason m_reason;
};

} // namespace attention::ops
