#pragma once

#include "core/base/error.h"
#include "core/ops/cellwise.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// ReLU, SiLU, or GELU (exact or by tanh) of each entry.
class Activation : public TokenwiseOperation {
public:
    explicit Activation(BlockForm::Activation kind) : m_kind(kind) {}

    static double of(BlockForm::Activation kind, double x) {
        using attention::applied;
        if (kind == BlockForm::GeluTanh)
            return x / 2 * (1 + std::tanh(geluStretch * (x + geluCubic * x * x * x)));
        return kind == BlockForm::Relu ? applied(Expression::Relu, x)
                                       : x * applied(kind == BlockForm::Gelu ? Expression::NormalCdf
                                                                             : Expression::Sigmoid,
                                                     x);
    }

    double bound(const Node &, const Scene &, const Row &operands) const override {
        return operands[0];
    }
    Reach reach(int) const override { return {}; }
    bool readsOptions() const override { return false; }

    Expression formula(const Node &node, const Scene &) const override {
        return named(symbolOf(node.operand(0).id.stage));
    }
    Worked work(const Node &node, const Working &working, int i, int j) const override {
        return {.symbols = named(nameOf(working.scene(), node.operand(0).id.at(i, j))),
                .steps = {inNumbers(working.cell(node.operand(0), i, j))},
                .remark = definition()};
    }
    HandStep byHand(const Node &, const Working &) const override { return {definition()}; }

    Share backward(const Node &node, int, const Node &gradient) const override {
        const Expression::Meaning slope =
            std::array{Expression::ReluSlope, Expression::GeluSlope, Expression::SiluSlope,
                       Expression::GeluTanhSlope}[m_kind];
        return cellwise(node.operand(0), {&gradient, &node.operand(0)}, [slope](auto g, auto x) {
            using attention::applied;
            return g * applied(slope, x);
        });
    }

private:
    Expression named(Expression x) const {
        return math::row({math::word(std::array{"ReLU", "GELU", "SiLU", "GELU"}[m_kind]),
                          math::brackets(std::move(x))});
    }

    Expression inNumbers(const Expression &x) const {
        using namespace math;
        const Expression times = sign(Expression::Times), plus = sign(Expression::Plus);
        if (m_kind == BlockForm::Relu)
            return math::row({sign(Expression::Relu), brackets(x)});
        if (m_kind != BlockForm::GeluTanh)
            return math::row(
                {signSafe(x), times,
                 sign(m_kind == BlockForm::Gelu ? Expression::NormalCdf : Expression::Sigmoid),
                 brackets(x)});
        const Expression cubic = brackets(math::row(
            {x, plus, number(geluCubic, "0.044715"), times, power(signSafe(x), wholeNumber(3))}));
        return math::row({fraction(x, wholeNumber(2)), times,
                          brackets(math::row({wholeNumber(1), plus, sign(Expression::Tanh),
                                              brackets(math::row({number(geluStretch, "0.797885"),
                                                                  times, cubic}))}))});
    }

    QString definition() const {
        if (m_kind == BlockForm::Relu)
            return attention::tr("ReLU keeps a positive number and turns any other into 0.");
        if (m_kind == BlockForm::GeluTanh)
            return attention::tr("This GELU is the approximation x ÷ 2 × (1 + tanh(√(2/π) × (x + "
                                 "0.044715 × x³))).");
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
        else
            std::ranges::transform(x, result.begin(),
                                   [this](double one) { return of(m_kind, one); });
    }

    BlockForm::Activation m_kind;
};

} // namespace attention::ops
