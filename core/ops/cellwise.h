#pragma once

#include "core/ops/operation.h"

// Most steps of the chain rule are one small formula, applied cell by cell. It is written once, as
// a generic lambda: on doubles it gives the numbers, and on Terms the formula and the arithmetic.
namespace attention::ops {

/// A piece of such a formula. An empty one is a factor that the scene lacks.
struct Term {
    Expression written;
};

Term operator*(const Term &left, const Term &right);
Term operator-(const Term &left, const Term &right);
Term over(const Term &top, const Term &bottom);
Term applied(Expression::Meaning function, const Term &x);
/// A query whose keys are all masked has a sum of 0, and no gradient.
inline double over(double top, double bottom) {
    return bottom == 0 ? 0 : top / bottom;
}

/// An operand with a single row or column serves them all. A result with a single row or column is
/// the sum over them all.
class Cellwise : public Operation {
public:
    struct Factor {
        bool negated = false;
        bool perColumn = false; ///< divided by the number of columns
    };

    /// Null operands count as 1.
    Cellwise(Stage result, const std::vector<const Node *> &operands, Factor factor);

    double bound(const Node &, const Scene &, const Row &) const override { return HUGE_VAL; }
    Reach reach(int operand) const override { return m_reaches[operand]; }
    bool readsOptions() const override { return false; }
    Expression formula(const Node &node, const Scene &scene) const override;
    Worked work(const Node &node, const Working &working, int row, int column) const override;
    HandStep byHand(const Node &node, const Working &working) const override;

protected:
    struct Source {
        Matrix held;
        const double *first = nullptr;
        std::ptrdiff_t down = 0, across = 0;
    };

    virtual Term written(const std::vector<Term> &terms) const = 0;
    /// The cells that the formula is applied to, before any sum.
    static Shape extent(const Node &node, const Scene &scene);
    Source source(const Node &node, const Numbers &numbers, int argument) const;
    double factor(Shape extent) const;

private:
    Expression withTerms(const Node &node,
                         const std::function<Expression(const Node &)> &term) const;
    Expression withFactor(Expression sum, bool isSum, Expression columns) const;
    Expression inSymbols(Expression term, const QString &times) const;

    std::vector<int> m_places; ///< of each argument among the operands, or −1
    std::vector<Reach> m_reaches;
    Factor m_factor;
    bool m_sumsRows = false, m_sumsColumns = false;
};

template <class Formula, std::size_t... Argument>
class CellwiseOf : public Cellwise {
public:
    CellwiseOf(Stage result, const std::vector<const Node *> &operands, Factor factor,
               Formula formula)
        : Cellwise(result, operands, factor), m_formula(formula) {}

    Values compute(const Node &node, const Numbers &numbers) const override {
        const std::array from{source(node, numbers, int(Argument))...};
        const Shape all = extent(node, numbers.scene()), own = node.shape(numbers.scene());
        const double by = factor(all);
        Matrix result(own.rows, own.columns);
        const auto target = result.edit();
        const int across = own.columns > 1 ? 1 : 0;
        for (int i = 0; i < all.rows; ++i) {
            const std::array rows{(from[Argument].first + i * from[Argument].down)...};
            double *sums = target.row(own.rows > 1 ? i : 0);
            for (std::ptrdiff_t j = 0; j < all.columns; ++j)
                sums[j * across] += by * m_formula(rows[Argument][j * from[Argument].across]...);
        }
        return {result};
    }

private:
    Term written(const std::vector<Term> &terms) const override {
        return m_formula(terms[Argument]...);
    }

    Formula m_formula;
};

/// A share in the gradient of `subject`: formula(a cell of each operand).
template <std::size_t Count, class Formula>
Share cellwise(const Node &subject, const Node *const (&operands)[Count], Formula formula,
               Cellwise::Factor factor = {}) {
    Share share{nullptr, {std::begin(operands), std::end(operands)}};
    [&]<std::size_t... Argument>(std::index_sequence<Argument...>) {
        share.operation = std::make_unique<CellwiseOf<Formula, Argument...>>(
            subject.id.stage, share.operands, factor, formula);
    }(std::make_index_sequence<Count>());
    std::erase(share.operands, nullptr);
    return share;
}

/// The share of a bias, which is added to every row.
Share summedOverRows(const Node &bias, const Node &gradient);

} // namespace attention::ops
