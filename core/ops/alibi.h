#pragma once

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// ALiBi's bias (n × m): −slope × the distance from query to key.
class Alibi : public RowOperation {
public:
    /// Head h of H, counted from 1, has 2^(−8h/H).
    static double slope(const Scene &scene, int head) {
        return std::exp2(-8.0 * (head + 1) / scene.headCount());
    }

    Row row(const Node &node, const Numbers &numbers, int query) const override {
        const Scene &scene = numbers.scene();
        const double own = slope(scene, node.id.head);
        Row entries(scene.keyCount());
        for (int key = 0; key < scene.keyCount(); ++key)
            entries[key] = own * -distance(scene, query, key);
        return entries;
    }
    double bound(const Node &, const Scene &scene, const Row &) const override {
        return scene.options.queryOffset + scene.queryCount() + scene.keyCount();
    }
    Reach reach(int) const override { return {}; }

    Expression formula(const Node &, const Scene &) const override {
        using namespace math;
        return math::row({variable("−"), word(attention::tr("slope", "in a formula")),
                          sign(Expression::Times),
                          word(attention::tr("distance", "in a formula"))});
    }
    Worked work(const Node &node, const Working &working, int query, int key) const override {
        using namespace math;
        const Scene &scene = working.scene();
        const double own = slope(scene, node.id.head);
        const int away = distance(scene, query, key);
        return {.symbols = formula(node, scene),
                .steps = {math::row({number(-own, u'−' + formatTrimmed(own, 8)),
                                     sign(Expression::Times), wholeNumber(away)})},
                .remark = attention::tr("Each place between query and key lowers the score by this "
                                        "head’s slope. Head h of H has the slope 2^(−8h/H).")};
    }
    HandStep byHand(const Node &, const Working &) const override { return {}; }

private:
    static int distance(const Scene &scene, int query, int key) {
        return std::abs(query + scene.options.queryOffset - key);
    }
};

} // namespace attention::ops
