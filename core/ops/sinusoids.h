#pragma once

#include "core/base/error.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// A pattern for each place (tokens × d): sines in the even columns and cosines in the odd ones.
class Sinusoids : public Operation {
public:
    Values compute(const Node &node, const Numbers &numbers) const override {
        const auto [rows, columns] = node.shape(numbers.scene());
        Row frequencies(columns);
        for (int column = 0; column < columns; ++column)
            frequencies[column] = std::pow(base, -double(column - column % 2) / columns);
        return {Matrix::generate(rows, columns, [&](int row, int column) {
            const double angle = positionOf(node, numbers.scene(), row) * frequencies[column];
            return column % 2 == 0 ? std::sin(angle) : std::cos(angle);
        })};
    }
    double bound(const Node &, const Scene &, const Row &) const override { return 1; }
    Reach reach(int) const override { return {}; }

    Expression formula(const Node &, const Scene &) const override { return {}; }
    Worked work(const Node &node, const Working &working, int place, int column) const override {
        using namespace math;
        const Expression wave = sign(column % 2 == 0 ? Expression::Sine : Expression::Cosine);
        const int width = node.shape(working.scene()).columns;
        return {.symbols =
                    math::row({wave, positionAngle(word("pos"), wholeNumber(base),
                                                   math::row({wholeNumber(2), variable("i")}),
                                                   variable("d"))}),
                .steps = {math::row(
                    {wave, positionAngle(wholeNumber(positionOf(node, working.scene(), place)),
                                         wholeNumber(base), wholeNumber(column / 2 * 2),
                                         wholeNumber(width))})},
                .remark =
                    attention::tr("It depends only on the place in the sequence, counted from 0.")};
    }
    HandStep byHand(const Node &, const Working &) const override { return {}; }

private:
    static constexpr int base = 10000;
};

} // namespace attention::ops
