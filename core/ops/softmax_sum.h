#pragma once

#include "core/ops/exponential.h"

namespace attention::ops {

/// The total of each row of exponentials (n × 1).
class SoftmaxSum : public RowOperation {
public:
    Row row(const Node &node, const Numbers &numbers, int query) const override {
        const Row entries = numbers.row(node.operand(0), query);
        return {std::accumulate(entries.begin(), entries.end(), 0.0)};
    }
    double bound(const Node &node, const Scene &scene, const Row &operands) const override {
        return operands[0] * node.operand(0).shape(scene).columns;
    }
    Reach reach(int) const override { return {Reach::SameRow, Reach::All}; }

    Expression formula(const Node &node, const Scene &) const override {
        using namespace math;
        return math::row({subscript(word("∑"), variable("j")),
                          subscript(symbolOf(node.operand(0).id.stage), variable("j"))});
    }
    Worked work(const Node &node, const Working &working, int query, int) const override {
        const Node &exponentials = node.operand(0);
        return {
            .steps = {working.sum(working.row(exponentials, query),
                                  [&](int key) { return working.cell(exponentials, query, key); })},
            .remark = Exponential::shift(exponentials, working, query) ? Exponential::shiftRemark()
                                                                       : QString()};
    }
    HandStep byHand(const Node &, const Working &) const override {
        return {attention::tr("Add up each row of E.")};
    }

    Share backward(const Node &node, int, const Node &gradient) const override {
        return cellwise(node.operand(0), {&gradient}, [](auto g) { return g; });
    }
};

} // namespace attention::ops
