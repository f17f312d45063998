#pragma once

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// Rotary positions. The columns of Q or K (tokens × d) form pairs, and pair i of the token in
/// place p turns by p × base^(−2i/d). An odd last column has no partner, and stays.
class Rope : public Operation {
public:
    /// A gradient passes through a turn by turning back.
    enum Direction { Forward = 1, Back = -1 };
    explicit Rope(Direction direction = Forward) : m_direction(direction) {}

    static std::pair<int, int> columnsOf(const Options &options, int width, int pair) {
        return options.positions == Positions::Rope ? std::pair(pair, pair + width / 2)
                                                    : std::pair(2 * pair, 2 * pair + 1);
    }
    /// Radians for each place.
    static double frequency(const Options &options, int width, int pair) {
        return std::pow(options.ropeBase, -2.0 * pair / width);
    }

    // A row's turn is that of the first row of its run, then that of its place in the run. So a
    // long sequence needs few sines.
    Values compute(const Node &node, const Numbers &numbers) const override {
        const Scene &scene = numbers.scene();
        Matrix result = numbers.values(node.operand(0)).matrix();
        const auto target = result.edit();
        const std::vector<Turns> &within = turnsOfRun(scene.options, target.columns);
        for (int first = 0; first < target.rows; first += run) {
            const int position = positionOf(node, scene, first);
            const Turns start =
                position == 0 ? Turns() : turnsAt(scene.options, target.columns, position);
            for (int index = first; index < std::min(first + run, target.rows); ++index) {
                if (position != 0)
                    turn(scene.options, start, target.row(index), target.columns);
                turn(scene.options, within[index - first], target.row(index), target.columns);
            }
        }
        return {result};
    }
    Row row(const Node &node, const Numbers &numbers, int index) const override {
        const Scene &scene = numbers.scene();
        Row entries = numbers.row(node.operand(0), index);
        const int width = int(entries.size());
        turn(scene.options, turnsAt(scene.options, width, positionOf(node, scene, index)),
             entries.data(), width);
        return entries;
    }
    // A tiny base makes an angle that overflows.
    double bound(const Node &node, const Scene &scene, const Row &operands) const override {
        return 2 * operands[0] +
               positionOf(node, scene, node.shape(scene).rows) / scene.options.ropeBase;
    }
    Reach reach(int) const override { return {Reach::SameRow, Reach::All}; }
    QList<Cell> traced(const Node &node, const Scene &scene, const Cell &cell) const override {
        const Cell &plain = node.operand(0).id;
        QList<Cell> cells{plain.at(cell.row, cell.column)};
        if (const auto pairing = pairingOf(node, scene, cell.column))
            cells << plain.at(cell.row, pairing->partner);
        return cells;
    }
    std::optional<int> degree(const std::vector<int> &operands) const override {
        return operands[0];
    }

    Expression formula(const Node &node, const Scene &scene) const override {
        // Figures show the rotated stage in place of the plain one, so it says how both are made.
        const Node &plain = node.operand(0);
        const Expression made =
            m_direction == Back ? Expression() : plain.operation->formula(plain, scene);
        return rotated(made.isEmpty() ? symbolOf(plain.id.stage) : made);
    }
    Worked work(const Node &node, const Working &working, int place, int column) const override {
        using namespace math;
        const Scene &scene = working.scene();
        const Node &plain = node.operand(0);
        const Expression own = nameOf(scene, plain.id.at(place, column));
        const auto pairing = pairingOf(node, scene, column);
        if (!pairing)
            return {.symbols = own,
                    .copyOf = plain.id.at(place, column),
                    .remark = attention::tr("This entry has no partner to turn with.")};
        const auto turned = [&](const Expression &x, const Expression &y, const Expression &times,
                                const Expression &angle) {
            return math::row(
                {x, times, sign(Expression::Cosine), angle,
                 sign((column < pairing->partner) == (m_direction == Forward) ? Expression::Minus
                                                                              : Expression::Plus),
                 y, times, sign(Expression::Sine), angle});
        };
        const double base = scene.options.ropeBase;
        return {.symbols = turned(own, nameOf(scene, plain.id.at(place, pairing->partner)), op("·"),
                                  brackets(variable("θ"))),
                .steps = {turned(
                    signSafe(working.cell(plain, place, column)),
                    signSafe(working.cell(plain, place, pairing->partner)), sign(Expression::Times),
                    positionAngle(wholeNumber(positionOf(node, scene, place)),
                                  number(base, formatExact(base)), wholeNumber(2 * pairing->pair),
                                  wholeNumber(node.shape(scene).columns)))},
                .remark = attention::tr(
                    "This entry and its partner turn together, by an angle θ in radians that "
                    "grows with the place in the sequence, counted from 0.")};
    }
    HandStep byHand(const Node &node, const Working &working) const override {
        const Options &options = working.scene().options;
        QStringList sentences{
            options.positions == Positions::Rope
                ? attention::tr(
                      "Of the d columns, pair i = 0, 1, … is the columns i + 1 and i + 1 + d/2.")
                : attention::tr(
                      "Of the d columns, pair i = 0, 1, … is the columns 2i + 1 and 2i + 2.")};
        sentences << attention::tr("The rows are at places p = %1, %2, … Turn each pair by "
                                   "θ = p ÷ %3^(2i/d) radians: (a, b) becomes "
                                   "(a cos θ − b sin θ, b cos θ + a sin θ).")
                         .arg(positionOf(node, working.scene(), 0))
                         .arg(positionOf(node, working.scene(), 1))
                         .arg(formatTyped(options.ropeBase));
        if (m_direction == Back)
            sentences << attention::tr("Here, turn back: use −θ.");
        return {joinWords(sentences), rotated(symbolOf(node.operand(0).id.stage))};
    }

    Share backward(const Node &, int, const Node &gradient) const override {
        return {std::make_unique<Rope>(Back), {&gradient}};
    }

private:
    using Turns = std::vector<std::pair<double, double>>; // Each pair's cosine and sine.
    struct Pairing {
        int pair, partner;
    };

    Expression rotated(Expression plain) const {
        const Expression name = math::word("RoPE");
        return math::row({m_direction == Back ? math::power(name, math::number(-1, "−1")) : name,
                          math::brackets(std::move(plain))});
    }

    static constexpr int run = 64;

    // The last ones are kept, since every head, layer and training step asks for the same.
    const std::vector<Turns> &turnsOfRun(const Options &options, int width) const {
        static thread_local std::array<std::pair<std::pair<double, int>, std::vector<Turns>>, 2>
            kept;
        auto &[baseAndWidth, turns] = kept[m_direction == Back ? 1 : 0];
        if (baseAndWidth != std::pair(options.ropeBase, width)) {
            turns.resize(run);
            for (int place = 0; place < run; ++place)
                turns[place] = turnsAt(options, width, place);
            baseAndWidth = {options.ropeBase, width};
        }
        return turns;
    }

    Turns turnsAt(const Options &options, int width, int position) const {
        Turns turns(width / 2);
        for (int pair = 0; pair < width / 2; ++pair) {
            const double angle = int(m_direction) * position * frequency(options, width, pair);
            turns[pair] = {std::cos(angle), std::sin(angle)};
        }
        return turns;
    }

    static void turn(const Options &options, const Turns &turns, double *entries, int width) {
        for (int pair = 0; pair < width / 2; ++pair) {
            const auto [first, second] = columnsOf(options, width, pair);
            const auto [cosine, sine] = turns[pair];
            const double x = entries[first], y = entries[second];
            entries[first] = x * cosine - y * sine;
            entries[second] = y * cosine + x * sine;
        }
    }

    static std::optional<Pairing> pairingOf(const Node &node, const Scene &scene, int column) {
        const int width = node.shape(scene).columns;
        for (int pair = 0; pair < width / 2; ++pair)
            if (const auto [first, second] = columnsOf(scene.options, width, pair);
                column == first || column == second)
                return Pairing{pair, first + second - column};
        return std::nullopt;
    }

    Direction m_direction;
};

} // namespace attention::ops
