#pragma once

#include "core/base/error.h"
#include "core/ops/cellwise.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// ReLU, exact GELU or SiLU of each entry.
class Activation : public TokenwiseOperation {
public:
    explicit Activation(BlockForm::Activation kind) : m_kind(kind) {}

    double bound(const Node &, const Scene &, const Row &operands) const override {
        return operands[0];
    }
    Reach reach(int) const override { return {}; }
    bool readsOptions() const override { return false; }

    Expression formula(const Node &node, const Scene &) const override {
        return named(symbolOf(node.operand(0).id.stage));
    }
    Worked work(const Node &node, const Working &working, int i, int j) const override {
        using namespace math;
        const Expression x = working.cell(node.operand(0), i, j);
        Expression step;
        if (m_kind != BlockForm::Relu)
            step << signSafe(x) << sign(Expression::Times);
        step << sign(std::array{Expression::Relu, Expression::NormalCdf,
                                Expression::Sigmoid}[m_kind])
             << brackets(x);
        return {.symbols = named(nameOf(working.scene(), node.operand(0).id.at(i, j))),
                .steps = {step},
                .remark = definition()};
    }
    HandStep byHand(const Node &, const Working &) const override { return {definition()}; }

    Share backward(const Node &node, int, const Node &gradient) const override {
        const Expression::Meaning slope =
            std::array{Expression::ReluSlope, Expression::GeluSlope, Expression::SiluSlope}[m_kind];
        return cellwise(node.operand(0), {&gradient, &node.operand(0)}, [slope](auto g, auto x) {
            using attention::applied;
            return g * applied(slope, x);
        });
    }

private:
    Expression named(Expression x) const {
        return math::row(
            {math::word(std::array{"ReLU", "GELU", "SiLU"}[m_kind]), math::brackets(std::move(x))});
    }

    QString definition() const {
        if (m_kind == BlockForm::Relu)
            return attention::tr("ReLU keeps a positive number and turns any other into 0.");
        return m_kind == BlockForm::Gelu
                   ? attention::tr("GELU(x) is x × Φ(x), where Φ(x) is the share of a standard "
                                   "normal distribution below x.")
                   : attention::tr(
                         "SiLU(x) is x × sigmoid(x), where sigmoid(x) is 1 ÷ (1 + e^(−x)).");
    }

    void fill(const Scene &, const Operands &operands, std::span<double> result) const override {
        const auto x = operands[0];
        const int width = int(x.size());
        if (m_kind == BlockForm::Silu)
            kernels::silu({x.data(), 1, width, width}, {result.data(), 1, width, width});
        else if (m_kind == BlockForm::Gelu)
            std::ranges::transform(x, result.begin(), [](double one) {
                return one * attention::applied(Expression::NormalCdf, one);
            });
        else
            std::ranges::transform(x, result.begin(), [](double one) { return one > 0 ? one : 0; });
    }

    BlockForm::Activation m_kind;
};

} // namespace attention::ops
