#pragma once

#include "core/ops/operation.h"

namespace attention {

/// The loss on a language model's training sentences, from its inputs; or one input's gradient,
/// from that loss. The sentences are not the prompt, so they have graphs of their own.
class OverSentences : public Operation {
public:
    Values compute(const Node &node, const Numbers &numbers) const override;
    /// All the gradients that follow from the loss, for the price of one.
    static std::vector<std::pair<const Node *, Values>> gradients(const Node &loss,
                                                                  const Scene &scene);

    double bound(const Node &, const Scene &, const Row &) const override { return HUGE_VAL; }
    Reach reach(int) const override { return {Reach::All, Reach::All}; }
    Expression formula(const Node &node, const Scene &scene) const override;
    Worked work(const Node &node, const Working &working, int row, int column) const override;
    HandStep byHand(const Node &, const Working &) const override { return {}; }
};

} // namespace attention
