#pragma once

#include "core/scene/cell.h"

namespace attention {

/// A piece of mathematics. The screen, plain text and LaTeX are three printers of this tree.
struct Expression {
    enum Kind {
        Number,    ///< `text` shows `value`
        Variable,  ///< italic letters
        Word,      ///< upright, such as "softmax"
        Label,     ///< text that may be the user's
        Operator,  ///< = ≈ + − × · and the like
        Row,       ///< children in a line
        Fraction,  ///< numerator, denominator
        Root,      ///< radicand
        Power,     ///< base, exponent
        Subscript, ///< base, index
        Brackets,  ///< content
    };

    /// What a sign, word or letter does, whatever its text.
    enum Meaning {
        None,
        Plus,
        Minus,
        Times,
        Sine,
        Cosine,
        Euler,
        Transpose,
        Relu,
        NormalCdf,
        Sigmoid,
        Tanh,
        Logarithm,
        ReluSlope,
        GeluSlope,
        SiluSlope,
        GeluTanhSlope
    };

    Kind kind = Row;
    QString text;
    std::vector<Expression> children;
    double value = 0;
    double shown = 0;    ///< the value of a number's digits, which are rounded
    bool hidden = false; ///< a number that the audience may not see
    Meaning meaning = None;
    Role role = Role::Neutral; ///< children without a role of their own inherit it
    std::optional<Cell> cell;  ///< where a number comes from
    bool ordered = false;      ///< a row that reads backwards once every matrix is transposed

    bool isEmpty() const { return kind == Row && children.empty(); }
    Expression &operator<<(Expression child) {
        children.push_back(std::move(child));
        return *this;
    }
};

namespace math {

Expression number(double value, const QString &text);
Expression hiddenNumber();
Expression variable(const QString &letters);
Expression word(const QString &text);
Expression label(const QString &text);
/// A sign that is only read. Those that are evaluated come from `sign`.
Expression op(const QString &text);
Expression sign(Expression::Meaning meaning);
Expression row(std::vector<Expression> parts);
/// The factors of a matrix product, or the indices of a cell.
Expression ordered(std::vector<Expression> parts);
Expression fraction(Expression numerator, Expression denominator);
Expression root(Expression radicand);
Expression power(Expression base, Expression exponent);
Expression subscript(Expression base, Expression index);
Expression brackets(Expression content);
Expression inRole(Role role, Expression expression);

} // namespace math

/// GELU's approximation is x/2 · (1 + tanh(stretch · (x + cubic · x³))), where stretch is √(2/π).
inline constexpr double geluStretch = 0.7978845608028654, geluCubic = 0.044715;

/// The function that a word such as "sin" means, at x. Any other meaning leaves x as it is.
double applied(Expression::Meaning function, double x);

enum class Digits { Exact, Shown };

/// The value of an expression of numbers, from their exact values or from the digits on show.
double evaluate(const Expression &expression, Digits digits);

bool hasHiddenNumber(const Expression &expression);

/// The same statement where every matrix stands transposed under its old name: Q Kᵀ becomes Kᵀ Q.
Expression transposed(Expression expression);

QString toText(const Expression &expression);
/// For math mode; needs amsmath.
QString toLatex(const Expression &expression);

} // namespace attention
