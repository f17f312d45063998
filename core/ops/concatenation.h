#pragma once

#include "core/base/error.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

#include <numeric>

namespace attention::ops {

/// Every head's output side by side.
class Concatenation : public Operation {
public:
    Values compute(const Node &node, const Numbers &numbers) const override {
        const auto [rows, columns] = node.shape(numbers.scene());
        Matrix joined = Matrix::uninitialized(rows, columns);
        int left = 0;
        for (const Node *head : node.operands) {
            const Matrix output = numbers.values(*head).matrix();
            for (int row = 0; row < rows; ++row)
                std::copy_n(output.view().row(row), output.columns(),
                            joined.edit().row(row) + left);
            left += output.columns();
        }
        return {joined};
    }
    double bound(const Node &, const Scene &, const Row &operands) const override {
        return std::accumulate(operands.begin(), operands.end(), 0.0);
    }
    Reach reach(int) const override { return {Reach::SameRow, Reach::All}; }
    QList<Cell> traced(const Node &node, const Scene &scene, const Cell &cell) const override {
        const auto [head, column] = scene.sourceOfConcatenated(cell.column);
        return {node.operand(head).id.at(cell.row, column)};
    }
    bool readsOptions() const override { return false; }

    Expression formula(const Node &node, const Scene &) const override {
        using namespace math;
        const auto output = [](int head) {
            return inRole(Role::Output,
                          subscript(word(attention::tr("head", "its output in a formula")),
                                    wholeNumber(head)));
        };
        const int count = int(node.operands.size());
        Expression heads = math::row({output(1)});
        if (count > 2)
            heads << op(",") << op("⋯");
        if (count > 1)
            heads << op(",") << output(count);
        return math::row({word("concat"), brackets(std::move(heads))});
    }
    Worked work(const Node &node, const Working &working, int i, int j) const override {
        const Cell source = traced(node, working.scene(), node.id.at(i, j)).first();
        return {.symbols = nameOf(working.scene(), source), .copyOf = source};
    }
    HandStep byHand(const Node &, const Working &) const override {
        return {attention::tr("Copy the heads’ outputs side by side.")};
    }

    Share backward(const Node &, int head, const Node &gradient) const override {
        return {std::make_unique<Slice>(head), {&gradient}};
    }

private:
    // One head's columns.
    class Slice : public Operation {
    public:
        explicit Slice(int head) : m_head(head) {}

        Values compute(const Node &node, const Numbers &numbers) const override {
            const Shape shape = node.shape(numbers.scene());
            const Matrix all = numbers.values(node.operand(0)).matrix();
            const int first = firstConcatColumn(numbers.scene(), m_head);
            return {Matrix::generate(shape.rows, shape.columns,
                                     [&](int i, int j) { return all(i, first + j); })};
        }
        double bound(const Node &, const Scene &, const Row &operands) const override {
            return operands[0];
        }
        Reach reach(int) const override { return {Reach::SameRow, Reach::All}; }
        QList<Cell> traced(const Node &node, const Scene &scene, const Cell &cell) const override {
            return {
                node.operand(0).id.at(cell.row, firstConcatColumn(scene, m_head) + cell.column)};
        }

        Expression formula(const Node &node, const Scene &) const override {
            //: Follows a symbol in a formula.
            const QString which = attention::tr(" for head %1").arg(m_head + 1);
            return math::row({symbolOf(node.operand(0).id.stage), math::label(which)});
        }
        Worked work(const Node &node, const Working &working, int i, int j) const override {
            const Cell source = traced(node, working.scene(), node.id.at(i, j)).first();
            return {.symbols = nameOf(working.scene(), source), .copyOf = source};
        }
        HandStep byHand(const Node &, const Working &) const override {
            return {attention::tr("Copy this head’s columns.")};
        }

    private:
        int m_head;
    };
};

} // namespace attention::ops
