#pragma once

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/ops/operation.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// left (n × d) · right (d × k, or k × d if transposed), plus a bias (1 × k) if there is a third
/// operand.
class Product : public Operation {
public:
    enum Right { Plain, Transposed };
    explicit Product(Right right = Plain) : transposes(right == Transposed) {}
    const bool transposes;

    Values compute(const Node &node, const Numbers &numbers) const override {
        return {multiply(numbers.values(node.operand(0)).matrix(), node, numbers)};
    }
    Row row(const Node &node, const Numbers &numbers, int index) const override {
        const Row left = numbers.row(node.operand(0), index);
        const Matrix one =
            Matrix::generate(1, int(left.size()), [&](int, int j) { return left[j]; });
        return Values{multiply(one, node, numbers)}.row(0);
    }
    double bound(const Node &node, const Scene &scene, const Row &operands) const override {
        return operands[0] * operands[1] * node.operand(0).shape(scene).columns +
               (hasBias(node) ? operands[2] : 0);
    }
    Reach reach(int operand) const override {
        if (operand == 0)
            return {Reach::SameRow, Reach::All};
        return operand == 1 && transposes ? Reach{Reach::SameColumn, Reach::All}
                                          : Reach{Reach::All, Reach::SameColumn};
    }
    bool readsOptions() const override { return false; }
    std::optional<int> degree(const std::vector<int> &operands) const override {
        return std::max(operands[0] + operands[1], operands.back());
    }

    Expression formula(const Node &node, const Scene &scene) const override {
        const Node &left = node.operand(0);
        Expression product = math::ordered({left.operation->asOperand(left, scene),
                                            symbolOf(node.operand(1).id.stage, transposes)});
        if (!hasBias(node))
            return product;
        return math::row(
            {std::move(product), math::sign(Expression::Plus), symbolOf(node.operand(2).id.stage)});
    }
    QString operandShapes(const Node &node, const Scene &scene) const override {
        const Shape left = node.operand(0).shape(scene);
        return shapeText(left) + " · " + shapeText({left.columns, node.shape(scene).columns});
    }
    Worked work(const Node &node, const Working &working, int i, int j) const override {
        const Scene &scene = working.scene();
        const Node &left = node.operand(0), &right = node.operand(1);
        const auto inRight = [&](int inner) {
            return transposes ? right.id.at(j, inner) : right.id.at(inner, j);
        };
        Worked worked{.symbols = math::ordered({nameOf(scene, left.id.at(i)), math::op("·"),
                                                nameOf(scene, inRight(Cell::all))}),
                      .terms = working.row(left, i)};
        const Values factors = working.values(right);
        for (int inner = 0; inner < int(worked.terms.size()); ++inner)
            worked.terms[inner] *= factors(inRight(inner).row, inRight(inner).column);
        worked.steps = {working.sum(worked.terms, [&](int inner) {
            return math::row(
                {signSafe(working.cell(left, i, inner)), math::sign(Expression::Times),
                 signSafe(working.cell(right, inRight(inner).row, inRight(inner).column))});
        })};
        if (hasBias(node)) {
            worked.symbols = math::row({std::move(worked.symbols), math::sign(Expression::Plus),
                                        nameOf(scene, node.operand(2).id.at(0, j))});
            worked.steps[0] << math::sign(Expression::Plus)
                            << signSafe(working.cell(node.operand(2), 0, j));
        }
        return worked;
    }
    HandStep byHand(const Node &node, const Working &) const override {
        QStringList sentences{
            transposes
                ? attention::tr("Multiply a row of %1 by a row of %2, term by term, and add.")
                      .arg(stageInfo(node.operand(0).id.stage).symbol,
                           stageInfo(node.operand(1).id.stage).symbol)
                : attention::tr("Multiply a row by a column, term by term, and add.")};
        if (hasBias(node))
            sentences << attention::tr("Add the bias before rounding.");
        return {.instruction = sentences.join(' '), .isExact = true};
    }

    static bool hasBias(const Node &node) { return node.operands.size() > 2; }

private:
    Matrix multiply(const Matrix &left, const Node &node, const Numbers &numbers) const {
        const Matrix given = numbers.values(node.operand(1)).matrix();
        const Matrix right = transposes ? given.transposed() : given;
        const Matrix bias = hasBias(node) ? numbers.values(node.operand(2)).matrix() : Matrix();
        Matrix result = Matrix::uninitialized(left.rows(), right.columns());
        const auto target = result.edit();
        parallelFor(left.rows(), rowsPerChunk(double(right.size())), [&](int begin, int end) {
            kernels::multiply(left.view().rowRange(begin, end), right.view(), bias.view().data,
                              target.rowRange(begin, end));
        });
        return result;
    }
};

} // namespace attention::ops
