#pragma once

#include "core/ops/expression.h"

namespace attention {

class Operation;

/// One stage of a graph.
struct Node {
    Cell id;       ///< the whole stage
    int index = 0; ///< its place in the graph, which is after its operands'
    std::unique_ptr<const Operation> operation;
    std::vector<const Node *> operands;
    std::vector<const Node *> users; ///< the stages that have it as an operand

    const Node &operand(int place) const { return *operands[place]; }
    Shape shape(const Scene &scene) const { return shapeOf(scene, id.stage, id.head); }
};

using Row = std::vector<double>;

/// A stage's numbers. Scaled scores are the scores and a divisor, which saves an n × m matrix.
struct Values {
    Matrix base;
    double divisor = 1;

    int rows() const { return base.rows(); }
    int columns() const { return base.columns(); }
    double operator()(int row, int column) const { return base(row, column) / divisor; }
    Row row(int index) const;
    /// With the division carried out.
    Matrix matrix() const;
};

/// Adds cell by cell. An empty sum becomes `more`.
void addTo(Matrix &sum, const Matrix &more);

/// Where an operation gets its operands' numbers.
class Numbers {
public:
    virtual ~Numbers() = default;
    virtual const Scene &scene() const = 0;
    virtual Values values(const Node &node) const = 0;
    virtual Row row(const Node &node, int index) const { return values(node).row(index); }
};

/// A way of writing arithmetic: on the screen, or by hand from rounded numbers.
class Working : public Numbers {
public:
    virtual bool isByHand() const = 0;
    virtual bool isHidden(const Cell &region) const = 0;
    /// The number in one cell of a stage.
    virtual Expression cell(const Node &node, int row, int column) const = 0;
    /// A number that is in no cell.
    virtual Expression constant(double value) const = 0;
    /// term(0) + term(1) + …, where `sizes` has each term's value.
    virtual Expression sum(const Row &sizes, const std::function<Expression(int)> &term) const = 0;
};

/// One cell's arithmetic.
struct Worked {
    Expression symbols;            ///< how it is made; may be empty
    std::vector<Expression> steps; ///< in numbers; each evaluates to the cell
    std::optional<Cell> copyOf;    ///< the cell that it only repeats
    Row terms;                     ///< of a sum along the first operand's columns
    QString remark;
};

/// What a worksheet says about a stage.
struct HandStep {
    QString instruction;
    Expression formula;   ///< for this one step, if the stage's usual formula holds several
    bool isExact = false; ///< it only adds and multiplies, so its results have few decimals
};

/// The part of an operand that one cell of the result depends on.
struct Reach {
    enum Place { SameRow, SameColumn, All }; ///< as the result's row, as its column, or any
    Place rows = SameRow;
    Place columns = SameColumn;
};

/// What one stage adds to the gradient of an operand: an operation too, and its operands.
struct Share {
    std::unique_ptr<const Operation> operation;
    std::vector<const Node *> operands;
};

/// A way to make a stage from others, with all that follows from it. It holds no numbers or sizes;
/// those come from the scene.
class Operation {
public:
    virtual ~Operation() = default;

    virtual Values compute(const Node &node, const Numbers &numbers) const = 0;
    /// One row of the result, from as little of the operands as it needs.
    virtual Row row(const Node &node, const Numbers &numbers, int index) const {
        return numbers.values(node).row(index);
    }
    /// No result's magnitude is larger, given the same of each operand.
    virtual double bound(const Node &node, const Scene &scene, const Row &operands) const = 0;
    /// Also fixes the result's shape: axes that are "the same" are equally long.
    virtual Reach reach(int operand) const = 0;
    /// The regions that a trace outlines for one cell.
    virtual QList<Cell> traced(const Node &node, const Scene &scene, const Cell &cell) const;

    /// What stands after "Q =". Empty if the symbol says it all.
    virtual Expression formula(const Node &node, const Scene &scene) const = 0;
    /// How it reads inside another formula.
    virtual Expression asOperand(const Node &node, const Scene &scene) const;
    /// The operands' shapes, such as "3×6 · 6×2"; may be empty.
    virtual QString operandShapes(const Node &, const Scene &) const { return {}; }
    virtual Worked work(const Node &node, const Working &working, int row, int column) const = 0;
    virtual HandStep byHand(const Node &node, const Working &working) const = 0;

    /// The chain rule: this stage's share in the gradient of one operand, given its own gradient.
    /// The default is for an operand that passes into the result unchanged.
    virtual Share backward(const Node &node, int operand, const Node &gradient) const;

    // These two only save time, and their defaults are always right.

    /// False if the result is the same under any options and any epsilon.
    virtual bool readsOptions() const { return true; }
    /// The result's degree as a polynomial in one input, given the operands'; nothing if it is
    /// none.
    virtual std::optional<int> degree(const std::vector<int> & /*operands*/) const { return {}; }
};

/// An operation whose rows are cheap one by one, so that a cell never needs the whole result.
class RowOperation : public Operation {
public:
    Values compute(const Node &node, const Numbers &numbers) const final;
    Row row(const Node &node, const Numbers &numbers, int index) const override = 0;
};

/// The position of the token in one row of a stage.
inline int positionOf(const Node &node, const Scene &scene, int row) {
    return scene.positionOf(stageInfo(node.id.stage).rows == Axis::Queries, row);
}

/// Rows for each chunk of parallelFor, so that a chunk is worth waking another core.
inline int rowsPerChunk(double productsPerRow) {
    return int(std::clamp(1e6 / productsPerRow, 128.0, 4096.0));
}

/// An operation that makes each row from the same row of every operand. An operand with a single
/// row, such as a gain, serves all rows.
class TokenwiseOperation : public Operation {
public:
    Values compute(const Node &node, const Numbers &numbers) const final;
    Row row(const Node &node, const Numbers &numbers, int index) const final;

protected:
    using Operands = std::vector<std::span<const double>>;
    virtual void fill(const Scene &scene, const Operands &operands,
                      std::span<double> result) const = 0;
};

/// The region of a stage that depends on `region` of its operand in this place.
Cell reachedFrom(const Node &node, int operand, const Cell &region);

} // namespace attention
