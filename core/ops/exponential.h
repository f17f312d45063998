#pragma once

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/ops/cellwise.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// e to the power of each score that the mask allows, and 0 for the rest. Where the results would
/// be unwieldy, the row's largest score is subtracted first, which softmax's division cancels.
class Exponential : public RowOperation {
public:
    /// What is subtracted in one row; nothing if it has no need. With any of its scores hidden
    /// it is "?", since even the need would hint at them.
    static std::optional<Expression> shift(const Node &node, const Working &working, int query) {
        if (working.isHidden(node.operand(0).id.at(query)))
            return math::hiddenNumber();
        const Row scores = working.row(node.operand(0), query);
        const std::optional<double> largest = peak(working.scene(), scores, query);
        const bool needed = working.isByHand() ? needsShiftByHand(node, working)
                                               : shift(working.scene(), scores, query) != 0;
        return largest && needed ? std::optional(working.constant(*largest)) : std::nullopt;
    }
    /// The same for a row of scores at hand; 0 if there is no need.
    static double shift(const Scene &scene, const Row &scores, int query) {
        const double largest = peak(scene, scores, query).value_or(0);
        return largest > plainExponents.high || largest < plainExponents.low ||
                       scene.queryCount() > mostPlainRows
                   ? largest
                   : 0;
    }

    /// e^(3.128 − 1.5)
    static Expression inNumbers(const Node &node, const Working &working, int query, int key,
                                const std::optional<Expression> &by) {
        if (!working.scene().allows(query, key))
            return eToThe(math::number(-HUGE_VAL, "−∞"));
        const Expression score = working.cell(node.operand(0), query, key);
        return eToThe(by && !score.hidden ? minus(score, signSafe(*by)) : score);
    }
    /// e^(scores − max), or e^scores
    static Expression inSymbols(const Expression &scores, bool shifted) {
        return eToThe(shifted ? minus(scores, math::word("max")) : scores);
    }
    static QString shiftRemark() {
        return attention::tr("The query’s largest score is subtracted first. That keeps the "
                             "exponentials in range and leaves the shares as they are.");
    }

    Row row(const Node &node, const Numbers &numbers, int query) const override {
        const Scene &scene = numbers.scene();
        Row entries = numbers.row(node.operand(0), query);
        const double by = shift(scene, entries, query);
        for (int key = 0; key < int(entries.size()); ++key)
            entries[key] = scene.allows(query, key) ? std::exp(entries[key] - by) : 0;
        return entries;
    }
    double bound(const Node &, const Scene &, const Row &) const override {
        return std::exp(plainExponents.high);
    }
    // Any score may be the largest of its row.
    Reach reach(int) const override { return {Reach::SameRow, Reach::All}; }
    QList<Cell> traced(const Node &node, const Scene &, const Cell &cell) const override {
        return {node.operand(0).id.at(cell.row, cell.column)};
    }

    Expression formula(const Node &node, const Scene &) const override {
        return inSymbols(symbolOf(node.operand(0).id.stage), false);
    }
    Worked work(const Node &node, const Working &working, int query, int key) const override {
        const auto by = shift(node, working, query);
        Worked worked{.steps = {inNumbers(node, working, query, key, by)},
                      .remark = by ? shiftRemark() : QString()};
        const Cell score = node.operand(0).id.at(query, key);
        const Expression name = nameOf(working.scene(), score);
        if (working.scene().allows(query, key))
            worked.symbols = !by || working.isHidden(score) ? eToThe(name)
                             : by->hidden                   ? eToThe(minus(name, *by))
                                                            : inSymbols(name, true);
        return worked;
    }
    HandStep byHand(const Node &node, const Working &working) const override {
        const bool masked = working.scene().options.mask.kind != Mask::None,
                   shifted = needsShiftByHand(node, working);
        QStringList sentences{
            !shifted ? attention::tr("Raise e to the power of each scaled score.")
            : masked ? attention::tr("From each scaled score subtract the largest unmasked one in "
                                     "its row, then raise e to that power.")
                     : attention::tr("From each scaled score subtract the largest in its row, then "
                                     "raise e to that power.")};
        if (masked)
            sentences << attention::tr("Hatched cells are masked: they are 0.");
        return {joinWords(sentences), inSymbols(symbolOf(node.operand(0).id.stage), shifted)};
    }

    // What is subtracted counts as a constant: the weights are the same whatever it is.
    Share backward(const Node &node, int, const Node &gradient) const override {
        return cellwise(node.operand(0), {&gradient, &node}, [](auto g, auto e) { return g * e; });
    }

private:
    // Outside these ranges the exponentials stop being readable, long before they overflow.
    static constexpr Interval plainExponents{-2, 13.5}, plainByHand{-0.5, 4.5};
    // In a taller matrix there is no room to mark single rows, so every row is shifted.
    static constexpr int mostPlainRows = 8;

    static std::optional<double> peak(const Scene &scene, const Row &scores, int query) {
        std::optional<double> largest;
        for (int key = 0; key < int(scores.size()); ++key)
            if (scene.allows(query, key))
                largest = std::max(largest.value_or(-HUGE_VAL), scores[key]);
        return largest;
    }

    // By hand, one rule serves all rows.
    static bool needsShiftByHand(const Node &node, const Numbers &numbers) {
        for (int query = 0; query < numbers.scene().queryCount(); ++query)
            if (const double largest =
                    peak(numbers.scene(), numbers.row(node.operand(0), query), query).value_or(0);
                largest > plainByHand.high || largest < plainByHand.low)
                return true;
        return false;
    }
};

} // namespace attention::ops
