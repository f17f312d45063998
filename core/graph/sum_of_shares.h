#pragma once

#include "core/base/error.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

namespace attention {

/// The gradient of a stage that several others read: the sum of their shares. Its operands are
/// those of each share in turn.
class SumOfShares : public Operation {
public:
    /// One share stays as it is.
    static Share of(const Cell &gradient, std::vector<Share> shares) {
        if (shares.size() == 1)
            return std::move(shares.front());
        auto sum = std::make_unique<SumOfShares>();
        std::vector<const Node *> operands;
        for (Share &share : shares) {
            for (int place = 0; place < std::ssize(share.operands); ++place) {
                operands.push_back(share.operands[place]);
                sum->m_reaches.push_back(share.operation->reach(place));
            }
            sum->m_shares.push_back({gradient, 0, std::move(share.operation), share.operands});
        }
        return {std::move(sum), operands};
    }

    Values compute(const Node &, const Numbers &numbers) const override {
        Matrix sum;
        for (const Node &share : m_shares)
            addTo(sum, share.operation->compute(share, numbers).matrix());
        return {sum};
    }
    double bound(const Node &, const Scene &, const Row &) const override { return HUGE_VAL; }
    Reach reach(int operand) const override { return m_reaches[operand]; }
    QList<Cell> traced(const Node &, const Scene &scene, const Cell &cell) const override {
        QList<Cell> regions;
        for (const Node &share : m_shares)
            regions << share.operation->traced(share, scene, cell);
        return regions;
    }

    Expression formula(const Node &, const Scene &scene) const override {
        return joined([&](const Node &share) { return share.operation->formula(share, scene); });
    }
    Worked work(const Node &node, const Working &working, int i, int j) const override {
        Row sizes;
        std::vector<Expression> symbols, steps;
        for (const Node &share : m_shares) {
            const Worked part = share.operation->work(share, working, i, j);
            const std::optional<Cell> &from = part.copyOf;
            symbols.push_back(part.symbols.isEmpty() ? wholeNumber(0) : part.symbols);
            steps.push_back(from ? working.cell(share.operand(0), from->row, from->column)
                                 : part.steps.back());
            sizes.push_back(evaluate(steps.back(), Digits::Exact));
        }
        Worked worked{
            .symbols = joined([&](const Node &share) { return symbols[&share - m_shares.data()]; }),
            .remark = attention::tr("%1 is used in several places, and each adds to its gradient.")
                          .arg(toText(symbolOf(subjectOf(node.id.stage))))};
        // On the screen, every share in full would be too long to read.
        worked.steps = {working.sum(sizes, [&](int index) {
            if (working.isByHand())
                return math::brackets(steps[index]);
            return hasHiddenNumber(steps[index]) ? math::hiddenNumber()
                                                 : signSafe(working.constant(sizes[index]));
        })};
        return worked;
    }
    HandStep byHand(const Node &, const Working &) const override {
        return {attention::tr("Work out each term of the formula, and add them before rounding.")};
    }

private:
    Expression joined(const std::function<Expression(const Node &)> &written) const {
        constexpr int mostWritten = 4;
        Expression line;
        for (const Node &share : m_shares) {
            if (!line.isEmpty())
                line << math::sign(Expression::Plus);
            if (&share - m_shares.data() == mostWritten)
                return line << math::op("⋯");
            const Expression term = written(share);
            line << (isNegated(term) ? math::brackets(term) : term);
        }
        return line;
    }

    std::vector<Node> m_shares;
    std::vector<Reach> m_reaches;
};

} // namespace attention
