#include "core/ops/expression.h"

#include "core/base/latex_text.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace attention {
namespace math {

Expression number(double value, const QString &text) {
    const QString digits = QString(text).replace(u'−', '-').replace(decimalMark(), '.');
    const double shown = std::isfinite(value) ? digits.toDouble() : value;
    return {Expression::Number, withDecimalMark(text), {}, value, shown};
}
// It keeps no value, since a printer would put brackets around a negative one.
Expression hiddenNumber() {
    Expression unknown = number(std::nan(""), "?");
    unknown.hidden = true;
    return unknown;
}
Expression variable(const QString &letters) {
    return {Expression::Variable, letters};
}
Expression word(const QString &text) {
    return {Expression::Word, text};
}
Expression label(const QString &text) {
    return {Expression::Label, text};
}
Expression op(const QString &text) {
    return {Expression::Operator, text};
}
Expression sign(Expression::Meaning meaning) {
    Expression written;
    switch (meaning) {
    // clang-format off
    case Expression::Plus:      written = op("+"); break;
    case Expression::Minus:     written = op("−"); break;
    case Expression::Times:     written = op("×"); break;
    case Expression::Sine:      written = word("sin"); break;
    case Expression::Cosine:    written = word("cos"); break;
    case Expression::Euler:     written = variable("e"); break;
    case Expression::Transpose: written = word("T"); break;
    case Expression::Relu:      written = word("ReLU"); break;
    case Expression::NormalCdf: written = word("Φ"); break;
    case Expression::Sigmoid:   written = word("sigmoid"); break;
    case Expression::Tanh:      written = word("tanh"); break;
    case Expression::Logarithm: written = word("ln"); break;
    case Expression::ReluSlope: written = word("ReLU′"); break;
    case Expression::GeluTanhSlope:
    case Expression::GeluSlope: written = word("GELU′"); break;
    case Expression::SiluSlope: written = word("SiLU′"); break;
    case Expression::None:      break;
        // clang-format on
    }
    written.meaning = meaning;
    return written;
}
Expression row(std::vector<Expression> parts) {
    return {Expression::Row, {}, std::move(parts)};
}
Expression ordered(std::vector<Expression> parts) {
    Expression line = row(std::move(parts));
    line.ordered = true;
    return line;
}
Expression fraction(Expression numerator, Expression denominator) {
    return {Expression::Fraction, {}, {std::move(numerator), std::move(denominator)}};
}
Expression root(Expression radicand) {
    return {Expression::Root, {}, {std::move(radicand)}};
}
Expression power(Expression base, Expression exponent) {
    return {Expression::Power, {}, {std::move(base), std::move(exponent)}};
}
Expression subscript(Expression base, Expression index) {
    return {Expression::Subscript, {}, {std::move(base), std::move(index)}};
}
Expression brackets(Expression content) {
    return {Expression::Brackets, {}, {std::move(content)}};
}
Expression inRole(Role role, Expression expression) {
    expression.role = role;
    return expression;
}

} // namespace math

namespace {

// A row is a sum of products; a word is a function of the factor after it.
double evaluateRow(const Expression &row, Digits digits) {
    double sum = 0, term = 1;
    Expression::Meaning function = Expression::None;
    for (const Expression &part : row.children) {
        if (part.kind == Expression::Word) {
            function = part.meaning;
        } else if (part.kind == Expression::Label) {
            continue; // A remark.
        } else if (part.kind != Expression::Operator) {
            term *= applied(function, evaluate(part, digits));
            function = Expression::None;
        } else if (part.meaning != Expression::Times) {
            Q_ASSERT(part.meaning == Expression::Plus || part.meaning == Expression::Minus);
            sum += term;
            term = part.meaning == Expression::Plus ? 1 : -1;
        }
    }
    return sum + term;
}

QString groupedText(const Expression &expression) {
    const bool compound = (expression.kind == Expression::Row && expression.children.size() > 1) ||
                          expression.kind == Expression::Fraction || expression.value < 0;
    return compound ? '(' + toText(expression) + ')' : toText(expression);
}

QString latexSymbols(const QString &text) {
    static const QHash<QChar, QString> commands{
        {u'−', "-"},        {u'×', "\\times"},       {u'·', "\\cdot"},   {u'≈', "\\approx"},
        {u'∞', "\\infty"},  {u'τ', "\\tau "},        {u'θ', "\\theta "}, {u'Σ', "\\Sigma "},
        {u'′', "'"},        {u'⋯', "\\cdots"},       {u'∑', "\\sum"},    {u'μ', "\\mu "},
        {u'σ', "\\sigma "}, {u'ε', "\\varepsilon "}, {u'γ', "\\gamma "}, {u'β', "\\beta "},
        {u'⊙', "\\odot"},   {u'Φ', "\\Phi "},        {u'∇', "\\nabla "}};
    QString latex;
    for (QChar character : text)
        latex += commands.value(character, character);
    return latex;
}

// Math mode has no accents, spaces or other scripts, which a translated word may need.
QString latexWord(const QString &word) {
    QString symbols = latexSymbols(word);
    if (word == u"∑" || word == u"Φ")
        return symbols;
    if (!word.contains(' ') &&
        std::ranges::all_of(symbols, [](QChar each) { return each.unicode() < 128; }))
        return "\\mathrm{" + symbols + '}';
    if (word.startsWith(u'∇'))
        return latexSymbols(word.first(1)) + latexWord(word.sliced(1));
    return "\\text{" + latexText(word) + '}';
}

} // namespace

double applied(Expression::Meaning function, double x) {
    switch (function) {
    // clang-format off
    case Expression::Sine:      return std::sin(x);
    case Expression::Cosine:    return std::cos(x);
    case Expression::Relu:      return x > 0 ? x : 0;
    case Expression::NormalCdf: return std::erfc(-x / std::numbers::sqrt2) / 2;
    case Expression::Sigmoid:   return 1 / (1 + std::exp(-x));
    case Expression::Tanh:      return std::tanh(x);
    case Expression::Logarithm: return std::log(x);
    case Expression::ReluSlope: return x > 0 ? 1 : 0;
        // clang-format on
    case Expression::GeluSlope:
        return applied(Expression::NormalCdf, x) +
               x * std::exp(-x * x / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
    case Expression::GeluTanhSlope: {
        const double bent = std::tanh(geluStretch * (x + geluCubic * x * x * x));
        return (1 + bent + x * (1 - bent * bent) * geluStretch * (1 + 3 * geluCubic * x * x)) / 2;
    }
    case Expression::SiluSlope: {
        const double share = applied(Expression::Sigmoid, x);
        return share * (1 + x * (1 - share));
    }
    default:
        return x;
    }
}

double evaluate(const Expression &expression, Digits digits) {
    const auto child = [&](int index) { return evaluate(expression.children[index], digits); };
    switch (expression.kind) {
    case Expression::Number:
        return digits == Digits::Shown ? expression.shown : expression.value;
    case Expression::Row:
        return evaluateRow(expression, digits);
    case Expression::Fraction:
        return child(0) / child(1);
    case Expression::Root:
        return std::sqrt(child(0));
    case Expression::Power:
        return expression.children[0].meaning == Expression::Euler ? std::exp(child(1))
                                                                   : std::pow(child(0), child(1));
    case Expression::Brackets:
    case Expression::Subscript:
        return child(0);
    default:
        return std::nan("");
    }
}

bool hasHiddenNumber(const Expression &expression) {
    return expression.hidden || std::ranges::any_of(expression.children, hasHiddenNumber);
}

Expression transposed(Expression expression) {
    for (Expression &child : expression.children)
        child = transposed(std::move(child));
    if (expression.ordered)
        std::ranges::reverse(expression.children);
    return expression;
}

QString toText(const Expression &expression) {
    const auto &parts = expression.children;
    switch (expression.kind) {
    case Expression::Operator:
        return expression.text == "," ? ", " : ' ' + expression.text + ' ';
    case Expression::Row: {
        QString text;
        for (const Expression &part : parts) {
            const bool touches = part.kind == Expression::Operator ||
                                 part.kind == Expression::Brackets || text.endsWith(' ') ||
                                 part.text.startsWith(' ');
            text += (text.isEmpty() || touches ? "" : " ") + toText(part);
        }
        return text;
    }
    case Expression::Fraction:
        return groupedText(parts[0]) + " / " + groupedText(parts[1]);
    case Expression::Root:
        return u'√' + groupedText(parts[0]);
    case Expression::Power:
        return toText(parts[0]) + (parts[1].meaning == Expression::Transpose
                                       ? QString(u'ᵀ')
                                       : '^' + groupedText(parts[1]));
    case Expression::Subscript:
        return toText(parts[0]) + (parts[1].kind == Expression::Variable
                                       ? '_' + toText(parts[1])
                                       : '[' + toText(parts[1]) + ']');
    case Expression::Brackets:
        return '(' + toText(parts[0]) + ')';
    case Expression::Label:
        return isolated(expression.text);
    default:
        return expression.text;
    }
}

QString toLatex(const Expression &expression) {
    const auto braced = [&](int index) { return '{' + toLatex(expression.children[index]) + '}'; };
    switch (expression.kind) {
    case Expression::Number: {
        QString digits = latexSymbols(expression.text).replace(QChar::Nbsp, "\\,");
        if (decimalMark() == ',') // Without braces, LaTeX puts a space after it.
            digits.replace(',', "{,}");
        const QStringList parts = digits.split('e');
        return parts.size() == 2 ? "{" + parts[0] + " \\times 10^{" + parts[1] + "}}" : digits;
    }
    case Expression::Variable:
    case Expression::Operator:
        return latexSymbols(expression.text);
    case Expression::Word:
        return latexWord(expression.text);
    case Expression::Label:
        return "\\text{" + latexText(expression.text) + '}';
    case Expression::Fraction:
        return "\\frac" + braced(0) + braced(1);
    case Expression::Root:
        return "\\sqrt" + braced(0);
    case Expression::Power:
        return braced(0) + '^' + braced(1);
    case Expression::Subscript:
        return toLatex(expression.children[0]) + '_' + braced(1);
    case Expression::Brackets:
        return "\\left(" + toLatex(expression.children[0]) + "\\right)";
    case Expression::Row:
        break;
    }
    QStringList parts;
    for (const Expression &part : expression.children)
        parts << toLatex(part);
    return parts.join(' ');
}

} // namespace attention
