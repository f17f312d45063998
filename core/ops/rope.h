#pragma once

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// Rotary positions. The columns of Q or K (tokens × d) form pairs, and pair i of the token in
/// place p turns by p × base^(−2i/d). An odd last column has no partner, and stays.
class Rope : public RowOperation {
public:
    Row row(const Node &node, const Numbers &numbers, int place) const override {
        const Options &options = numbers.scene().options;
        Row entries = numbers.row(node.operand(0), place);
        const int width = int(entries.size());
        for (int pair = 0; pair < width / 2; ++pair) {
            const auto [first, second] = columnsOf(options, width, pair);
            const double angle = place * std::pow(options.ropeBase, -2.0 * pair / width);
            const double x = entries[first], y = entries[second];
            entries[first] = x * std::cos(angle) - y * std::sin(angle);
            entries[second] = y * std::cos(angle) + x * std::sin(angle);
        }
        return entries;
    }
    // A tiny base makes an angle that overflows.
    double bound(const Node &, const Scene &scene, const Row &operands) const override {
        return 2 * operands[0] + 1 / scene.options.ropeBase;
    }
    Reach reach(int) const override { return {Reach::SameRow, Reach::All}; }
    QList<Cell> traced(const Node &node, const Scene &scene, const Cell &cell) const override {
        const Cell &plain = node.operand(0).id;
        QList<Cell> cells{plain.at(cell.row, cell.column)};
        if (const auto turn = turnOf(node, scene, cell.column))
            cells << plain.at(cell.row, turn->partner);
        return cells;
    }
    std::optional<int> degree(const std::vector<int> &operands) const override {
        return operands[0];
    }

    Expression formula(const Node &node, const Scene &scene) const override {
        // Figures show the rotated stage in place of the plain one, so it says how both are made.
        const Node &plain = node.operand(0);
        const Expression made = plain.operation->formula(plain, scene);
        return rotated(made.isEmpty() ? symbolOf(plain.id.stage) : made);
    }
    Worked work(const Node &node, const Working &working, int place, int column) const override {
        using namespace math;
        const Scene &scene = working.scene();
        const Node &plain = node.operand(0);
        const Expression own = nameOf(scene, plain.id.at(place, column));
        const auto turn = turnOf(node, scene, column);
        if (!turn)
            return {.symbols = own,
                    .copyOf = plain.id.at(place, column),
                    .remark = attention::tr("This entry has no partner to turn with.")};
        const auto turned = [&](const Expression &x, const Expression &y, const Expression &times,
                                const Expression &angle) {
            return math::row({x, times, sign(Expression::Cosine), angle,
                              sign(column < turn->partner ? Expression::Minus : Expression::Plus),
                              y, times, sign(Expression::Sine), angle});
        };
        const double base = scene.options.ropeBase;
        return {.symbols = turned(own, nameOf(scene, plain.id.at(place, turn->partner)), op("·"),
                                  brackets(variable("θ"))),
                .steps = {turned(signSafe(working.cell(plain, place, column)),
                                 signSafe(working.cell(plain, place, turn->partner)),
                                 sign(Expression::Times),
                                 positionAngle(wholeNumber(place), number(base, formatExact(base)),
                                               wholeNumber(2 * turn->pair),
                                               wholeNumber(node.shape(scene).columns)))},
                .remark = attention::tr(
                    "This entry and its partner turn together, by an angle θ in radians that "
                    "grows with the place in the sequence, counted from 0.")};
    }
    HandStep byHand(const Node &node, const Working &working) const override {
        const Options &options = working.scene().options;
        const QString pairs =
            options.positions == Positions::Rope
                ? attention::tr(
                      "Pair i is the columns i and i + d/2, counted from 0, of the d columns.")
                : attention::tr(
                      "Pair i is the columns 2i and 2i + 1, counted from 0, of the d columns.");
        return {
            pairs + ' ' +
                attention::tr("In row p, also from 0, turn it by θ = p ÷ %1^(2i/d) radians: (a, b) "
                              "becomes (a cos θ − b sin θ, b cos θ + a sin θ).")
                    .arg(formatExact(options.ropeBase)),
            rotated(symbolOf(node.operand(0).id.stage))};
    }

private:
    struct Turn {
        int pair, partner;
    };

    static Expression rotated(Expression plain) {
        return math::row({math::word("RoPE"), math::brackets(std::move(plain))});
    }

    static std::pair<int, int> columnsOf(const Options &options, int width, int pair) {
        return options.positions == Positions::Rope ? std::pair(pair, pair + width / 2)
                                                    : std::pair(2 * pair, 2 * pair + 1);
    }

    static std::optional<Turn> turnOf(const Node &node, const Scene &scene, int column) {
        const int width = node.shape(scene).columns;
        for (int pair = 0; pair < width / 2; ++pair)
            if (const auto [first, second] = columnsOf(scene.options, width, pair);
                column == first || column == second)
                return Turn{pair, first + second - column};
        return std::nullopt;
    }
};

} // namespace attention::ops
