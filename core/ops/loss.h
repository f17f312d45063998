#pragma once

#include "core/base/error.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// How far a stage is from the scene's goal (1 × 1): −Σ target × ln(value) if its rows are shares
/// of 1, and otherwise ½ Σ (value − target)².
class Loss : public Operation {
public:
    /// The logarithm of 0 is infinite, so a smaller share counts as this.
    static constexpr double leastShare = 1e-200;

    /// False for a free cell, a masked one, and a share whose target is 0.
    static bool counts(const Scene &scene, int row, int column) {
        const Goal &goal = *scene.goal;
        if (!isOfShares(goal.stage))
            return !goal.isFree(row, column);
        return goal.target(row, column) > 0 &&
               (!isMaskable(goal.stage) || scene.allows(row, column));
    }

    Values compute(const Node &node, const Numbers &numbers) const override {
        double sum = 0;
        forEachTerm(node, numbers, [&](int, int, double term) { sum += term; });
        return {Matrix(1, 1, isOfShares(node.operand(0).id.stage) ? 0 - sum : sum / 2)};
    }
    double bound(const Node &, const Scene &scene, const Row &operands) const override {
        const Matrix &target = scene.goal->target;
        double largest = 0;
        for (const double wanted : std::span(target.view().data, target.size()))
            largest = std::fmax(largest, std::abs(wanted));
        return double(target.size()) * (std::pow(operands[0] + largest, 2) - std::log(leastShare));
    }
    Reach reach(int) const override { return {Reach::All, Reach::All}; }

    Expression formula(const Node &node, const Scene &) const override {
        using namespace math;
        const Stage stage = node.operand(0).id.stage;
        const Expression term = termOf(stage, symbolOf(stage), variable("T"), op("⊙"));
        return isOfShares(stage) ? negated(math::row({word("∑"), term}))
                                 : math::row({half(), word("∑"), term});
    }
    Worked work(const Node &node, const Working &working, int, int) const override {
        using namespace math;
        const Node &values = node.operand(0);
        std::vector<std::pair<int, int>> cells;
        Row sizes;
        forEachTerm(node, working, [&](int i, int j, double term) {
            cells.emplace_back(i, j);
            sizes.push_back(term);
        });
        if (cells.empty())
            return {.steps = {working.constant(0)},
                    .remark = attention::tr("The goal asks for nothing yet.")};
        const Expression sum = brackets(working.sum(sizes, [&](int index) {
            const auto [i, j] = cells[index];
            return termOf(values.id.stage, working.cell(values, i, j),
                          signSafe(working.constant(working.scene().goal->target(i, j))),
                          sign(Expression::Times));
        }));
        return {.symbols = formula(node, working.scene()),
                .steps = {isOfShares(values.id.stage)
                              ? negated(sum)
                              : math::row({half(), sign(Expression::Times), sum})},
                .remark = attention::tr("T is the goal’s target. Its free cells do not count.")};
    }
    HandStep byHand(const Node &, const Working &working) const override {
        return {attention::tr("Add up a term for each target: %1.").arg(targetsOf(working))};
    }

    /// The loss has no gradient of its own to pass on, so this is where they all start.
    Share backward(const Node &node, int, const Node &) const override {
        return {std::make_unique<Slope>(), node.operands};
    }

private:
    class Slope : public Operation {
    public:
        Values compute(const Node &node, const Numbers &numbers) const override {
            const Scene &scene = numbers.scene();
            const Values values = numbers.values(node.operand(0));
            const bool ofShares = isOfShares(scene.goal->stage);
            return {Matrix::generate(values.rows(), values.columns(), [&](int i, int j) {
                const double wanted = scene.goal->target(i, j);
                return !counts(scene, i, j) ? 0
                       : ofShares           ? -wanted / std::max(values(i, j), leastShare)
                                            : values(i, j) - wanted;
            })};
        }
        double bound(const Node &, const Scene &, const Row &) const override { return HUGE_VAL; }
        Reach reach(int) const override { return {}; }

        Expression formula(const Node &node, const Scene &) const override {
            return written(node, symbolOf(node.operand(0).id.stage), math::variable("T"));
        }
        Worked work(const Node &node, const Working &working, int i, int j) const override {
            const Scene &scene = working.scene();
            if (!counts(scene, i, j))
                return {.steps = {working.constant(0)},
                        .remark = attention::tr("This cell has no term in the loss.")};
            const Node &values = node.operand(0);
            return {.symbols =
                        written(node, nameOf(scene, values.id.at(i, j)), math::variable("T")),
                    .steps = {written(node, working.cell(values, i, j),
                                      signSafe(working.constant(scene.goal->target(i, j))))}};
        }
        HandStep byHand(const Node &, const Working &working) const override {
            return {
                attention::tr("Work out the formula for each target: %1. The other cells are 0.")
                    .arg(targetsOf(working))};
        }

    private:
        static Expression written(const Node &node, const Expression &value,
                                  const Expression &target) {
            return isOfShares(node.operand(0).id.stage) ? negated(math::fraction(target, value))
                                                        : minus(value, target);
        }
    };

    static QString targetsOf(const Working &working) {
        const Scene &scene = working.scene();
        const StageInfo &info = stageInfo(scene.goal->stage);
        const Matrix &target = scene.goal->target;
        QStringList targets;
        for (int i = 0; i < target.rows(); ++i)
            for (int j = 0; j < target.columns(); ++j)
                if (counts(scene, i, j))
                    targets << QString("T[%1, %2] = %3")
                                   .arg(axisLabel(scene, info.rows, 0, i),
                                        axisLabel(scene, info.columns, 0, j),
                                        working.constant(target(i, j)).text);
        return targets.join("; ");
    }

    static Expression half() { return math::fraction(wholeNumber(1), wholeNumber(2)); }

    static Expression termOf(Stage stage, const Expression &value, const Expression &target,
                             const Expression &times) {
        using namespace math;
        if (isOfShares(stage))
            return math::row({target, times, sign(Expression::Logarithm), brackets(value)});
        return power(brackets(minus(value, target)), wholeNumber(2));
    }

    template <class Visit>
    static void forEachTerm(const Node &node, const Numbers &numbers, Visit visit) {
        const Scene &scene = numbers.scene();
        const Values values = numbers.values(node.operand(0));
        const bool ofShares = isOfShares(scene.goal->stage);
        for (int i = 0; i < values.rows(); ++i)
            for (int j = 0; j < values.columns(); ++j)
                if (const double wanted = scene.goal->target(i, j); counts(scene, i, j))
                    visit(i, j,
                          ofShares ? wanted * std::log(std::max(values(i, j), leastShare))
                                   : std::pow(values(i, j) - wanted, 2));
    }
};

} // namespace attention::ops
