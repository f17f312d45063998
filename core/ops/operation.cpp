#include "core/ops/operation.h"

#include "core/base/parallel.h"
#include "core/ops/copy.h"
#include "core/ops/symbols.h"

namespace attention {

Row Values::row(int index) const {
    Q_ASSERT(index >= 0 && index < rows());
    Row entries(columns());
    for (int column = 0; column < columns(); ++column)
        entries[column] = (*this)(index, column);
    return entries;
}

Matrix Values::matrix() const {
    return divisor == 1 ? base : Matrix::generate(rows(), columns(), *this);
}

void addTo(Matrix &sum, const Matrix &more) {
    if (sum.empty()) {
        sum = more;
        return;
    }
    double *first = sum.edit().data;
    std::transform(first, first + sum.size(), more.view().data, first, std::plus());
}

QList<Cell> Operation::traced(const Node &node, const Scene &, const Cell &cell) const {
    const auto index = [&](Reach::Place place, Axis axis) {
        return place == Reach::SameRow      ? cell.row
               : place == Reach::SameColumn ? cell.column
               : axis == Axis::Single       ? 0
                                            : Cell::all;
    };
    QList<Cell> regions;
    for (const Node *operand : node.operands) {
        const Reach read = reach(int(regions.size()));
        const StageInfo &info = stageInfo(operand->id.stage);
        regions << operand->id.at(index(read.rows, info.rows), index(read.columns, info.columns));
    }
    return regions;
}

Expression Operation::asOperand(const Node &node, const Scene &) const {
    return symbolOf(node.id.stage);
}

Share Operation::backward(const Node &, int, const Node &gradient) const {
    return {std::make_unique<ops::Copy>(ops::Copy::HandedOn), {&gradient}};
}

Values RowOperation::compute(const Node &node, const Numbers &numbers) const {
    const auto [rows, columns] = node.shape(numbers.scene());
    Matrix result = Matrix::uninitialized(rows, columns);
    for (int index = 0; index < rows; ++index) {
        const Row entries = row(node, numbers, index);
        Q_ASSERT(std::ssize(entries) == columns);
        std::ranges::copy(entries, result.edit().row(index));
    }
    return {result};
}

Values TokenwiseOperation::compute(const Node &node, const Numbers &numbers) const {
    constexpr double productsPerEntry = 30;
    const Shape shape = node.shape(numbers.scene());
    std::vector<Matrix> sources;
    sources.reserve(node.operands.size());
    for (const Node *operand : node.operands)
        sources.push_back(numbers.values(*operand).matrix());
    Matrix result = Matrix::uninitialized(shape.rows, shape.columns);
    const auto target = result.edit();
    parallelFor(
        shape.rows, rowsPerChunk(productsPerEntry * sources[0].columns()), [&](int begin, int end) {
            Operands operands(sources.size());
            for (int index = begin; index < end; ++index) {
                std::ranges::transform(sources, operands.begin(), [&](const Matrix &source) {
                    return std::span(source.view().row(source.rows() == 1 ? 0 : index),
                                     source.columns());
                });
                fill(numbers.scene(), operands, std::span(target.row(index), shape.columns));
            }
        });
    return {result};
}

Row TokenwiseOperation::row(const Node &node, const Numbers &numbers, int index) const {
    std::vector<Row> sources;
    sources.reserve(node.operands.size());
    for (const Node *operand : node.operands)
        sources.push_back(
            numbers.row(*operand, operand->shape(numbers.scene()).rows == 1 ? 0 : index));
    Row result(node.shape(numbers.scene()).columns);
    fill(numbers.scene(), Operands(sources.begin(), sources.end()), result);
    return result;
}

Cell reachedFrom(const Node &node, int operand, const Cell &region) {
    const Reach read = node.operation->reach(operand);
    const auto index = [&](Reach::Place place) {
        return read.rows == place ? region.row : read.columns == place ? region.column : Cell::all;
    };
    return node.id.at(index(Reach::SameRow), index(Reach::SameColumn));
}

} // namespace attention
