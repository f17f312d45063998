#pragma once

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/parallel.h"
#include "core/ops/cellwise.h"
#include "core/ops/symbols.h"

namespace attention::ops {

/// left (n × d) · right (d × k, or k × d if transposed), plus a bias (1 × k) if there is a third
/// operand. Gradients also need the left transposed (d × n).
class Product : public Operation {
public:
    enum Form { Plain, Transposed, LeftTransposed };
    explicit Product(Form form = Plain)
        : transposes(form == Transposed), transposesLeft(form == LeftTransposed) {}
    const bool transposes, transposesLeft;

    Values compute(const Node &node, const Numbers &numbers) const override {
        const Matrix left = numbers.values(node.operand(0)).matrix();
        return {multiply(transposesLeft ? left.transposed() : left, node, numbers)};
    }
    Row row(const Node &node, const Numbers &numbers, int index) const override {
        const Row left = leftRow(node, numbers, index);
        const Matrix one =
            Matrix::generate(1, int(left.size()), [&](int, int j) { return left[j]; });
        return Values{multiply(one, node, numbers)}.row(0);
    }
    double bound(const Node &node, const Scene &scene, const Row &operands) const override {
        return operands[0] * operands[1] * innerLength(node, scene) +
               (hasBias(node) ? operands[2] : 0);
    }
    Reach reach(int operand) const override {
        if (operand == 0)
            return transposesLeft ? Reach{Reach::All, Reach::SameRow}
                                  : Reach{Reach::SameRow, Reach::All};
        return operand == 1 && transposes ? Reach{Reach::SameColumn, Reach::All}
                                          : Reach{Reach::All, Reach::SameColumn};
    }
    bool readsOptions() const override { return false; }
    std::optional<int> degree(const std::vector<int> &operands) const override {
        return std::max(operands[0] + operands[1], operands.back());
    }

    Expression formula(const Node &node, const Scene &scene) const override {
        const Node &left = node.operand(0);
        Expression product = math::ordered({transposesLeft ? symbolOf(left.id.stage, true)
                                                           : left.operation->asOperand(left, scene),
                                            symbolOf(node.operand(1).id.stage, transposes)});
        if (!hasBias(node))
            return product;
        return plus(std::move(product), symbolOf(node.operand(2).id.stage));
    }
    QString operandShapes(const Node &node, const Scene &scene) const override {
        const Shape result = node.shape(scene);
        const int inner = innerLength(node, scene);
        return shapeText({result.rows, inner}) + " · " + shapeText({inner, result.columns});
    }
    Worked work(const Node &node, const Working &working, int i, int j) const override {
        const Scene &scene = working.scene();
        const Node &left = node.operand(0), &right = node.operand(1);
        const auto inLeft = [&](int inner) {
            return transposesLeft ? left.id.at(inner, i) : left.id.at(i, inner);
        };
        const auto inRight = [&](int inner) {
            return transposes ? right.id.at(j, inner) : right.id.at(inner, j);
        };
        Worked worked{.symbols = math::ordered({nameOf(scene, inLeft(Cell::all)), math::op("·"),
                                                nameOf(scene, inRight(Cell::all))}),
                      .terms = leftRow(node, working, i)};
        const Values factors = working.values(right);
        for (int inner = 0; inner < int(worked.terms.size()); ++inner)
            worked.terms[inner] *= factors(inRight(inner).row, inRight(inner).column);
        worked.steps = {working.sum(worked.terms, [&](int inner) {
            return math::row(
                {signSafe(working.cell(left, inLeft(inner).row, inLeft(inner).column)),
                 math::sign(Expression::Times),
                 signSafe(working.cell(right, inRight(inner).row, inRight(inner).column))});
        })};
        if (hasBias(node)) {
            worked.symbols =
                plus(std::move(worked.symbols), nameOf(scene, node.operand(2).id.at(0, j)));
            worked.steps[0] << math::sign(Expression::Plus)
                            << signSafe(working.cell(node.operand(2), 0, j));
        }
        if (transposesLeft) // They do not run along its columns.
            worked.terms.clear();
        return worked;
    }
    HandStep byHand(const Node &node, const Working &) const override {
        const QString left = stageSymbol(node.operand(0).id.stage),
                      right = stageSymbol(node.operand(1).id.stage);
        QStringList sentences;
        if (transposes)
            sentences << attention::tr(
                             "Multiply a row of %1 by a row of %2, term by term, and add.")
                             .arg(left, right);
        else if (transposesLeft)
            sentences << attention::tr(
                             "Multiply a column of %1 by a column of %2, term by term, and add.")
                             .arg(left, right);
        else
            sentences << attention::tr("Multiply a row by a column, term by term, and add.");
        if (hasBias(node))
            sentences << attention::tr("Add the bias before rounding.");
        return {.instruction = joinWords(sentences), .isExact = true};
    }

    Share backward(const Node &node, int operand, const Node &gradient) const override {
        Q_ASSERT(!transposesLeft);
        const Node *left = &node.operand(0), *right = &node.operand(1);
        if (operand == 0)
            return {inForm(transposes ? Plain : Transposed), {&gradient, right}};
        if (operand == 1)
            return {inForm(LeftTransposed),
                    {transposes ? &gradient : left, transposes ? left : &gradient}};
        return summedOverRows(node.operand(2), gradient);
    }

    static bool hasBias(const Node &node) { return node.operands.size() > 2; }

protected:
    /// For the shares in the gradients.
    virtual std::unique_ptr<const Operation> inForm(Form form) const {
        return std::make_unique<Product>(form);
    }

private:
    int innerLength(const Node &node, const Scene &scene) const {
        const Shape left = node.operand(0).shape(scene);
        return transposesLeft ? left.rows : left.columns;
    }

    Row leftRow(const Node &node, const Numbers &numbers, int index) const {
        if (!transposesLeft)
            return numbers.row(node.operand(0), index);
        const Values left = numbers.values(node.operand(0));
        Row column(left.rows());
        for (int inner = 0; inner < left.rows(); ++inner)
            column[inner] = left(inner, index);
        return column;
    }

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
