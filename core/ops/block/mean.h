#pragma once

#include "core/base/error.h"
#include "core/ops/cellwise.h"
#include "core/ops/symbols.h"

#include <numeric>

namespace attention::ops {

/// The mean of each row (n × 1).
class Mean : public TokenwiseOperation {
public:
    // The sum comes before the division.
    double bound(const Node &node, const Scene &scene, const Row &operands) const override {
        return operands[0] * node.operand(0).shape(scene).columns;
    }
    Reach reach(int) const override { return {Reach::SameRow, Reach::All}; }
    bool readsOptions() const override { return false; }
    std::optional<int> degree(const std::vector<int> &operands) const override {
        return operands[0];
    }

    Expression formula(const Node &node, const Scene &) const override {
        return math::row({meanWord(), math::brackets(symbolOf(node.operand(0).id.stage))});
    }
    Worked work(const Node &node, const Working &working, int i, int) const override {
        const Node &x = node.operand(0);
        const Row entries = working.row(x, i);
        return {.symbols =
                    math::row({meanWord(), math::brackets(nameOf(working.scene(), x.id.at(i)))}),
                .steps = {math::fraction(
                    working.sum(entries, [&](int j) { return signSafe(working.cell(x, i, j)); }),
                    wholeNumber(int(entries.size())))}};
    }
    HandStep byHand(const Node &, const Working &) const override {
        return {.instruction = attention::tr("Add up each row, and divide by its length."),
                .isExact = true};
    }

    Share backward(const Node &node, int, const Node &gradient) const override {
        return cellwise(node.operand(0), {&gradient}, [](auto g) { return g; },
                        {.perColumn = true});
    }

private:
    void fill(const Scene &, const Operands &operands, std::span<double> result) const override {
        const auto x = operands[0];
        result[0] = std::reduce(x.begin(), x.end()) / double(x.size());
    }
};

} // namespace attention::ops
