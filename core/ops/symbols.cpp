#include "core/ops/symbols.h"

#include "core/base/translation.h"

#include <QRegularExpression>

namespace attention {

using namespace math;

Expression symbolOf(Stage stage, bool transposed) {
    const StageInfo &info = stageInfo(stage);
    const bool isWord = QString(info.symbol).size() > 2; // A letter may have a prime.
    Expression symbol = isWord ? word(stageSymbol(stage)) : variable(stageSymbol(stage));
    if (*info.subscript)
        symbol = subscript(std::move(symbol), variable(info.subscript));
    if (transposed)
        symbol = power(std::move(symbol), sign(Expression::Transpose));
    return inRole(info.role, std::move(symbol));
}

Expression nameOf(const Scene &scene, const Cell &region) {
    const StageInfo &info = stageInfo(region.stage);
    Expression index = ordered({});
    for (const auto &[axis, position] :
         {std::pair(info.rows, region.row), {info.columns, region.column}}) {
        if (position == Cell::all || axis == Axis::Single)
            continue;
        if (!index.isEmpty())
            index << op(",");
        index << label(labelIn(scene, region.stage, axis, region.head, position));
    }
    Expression symbol = symbolOf(region.stage);
    if (index.isEmpty())
        return symbol;
    if (symbol.kind == Expression::Subscript)
        symbol = brackets(std::move(symbol));
    return inRole(info.role, subscript(std::move(symbol), std::move(index)));
}

Expression wholeNumber(int value) {
    return number(value, QString::number(value));
}

Expression signSafe(Expression number) {
    return number.shown < 0 ? brackets(std::move(number)) : std::move(number);
}

// The sign is a factor of −1, so that the row can be evaluated.
Expression negated(Expression factor) {
    Expression minusOne = number(-1, "−");
    minusOne.shown = -1;
    return math::row({std::move(minusOne), std::move(factor)});
}

bool isNegated(const Expression &expression) {
    return expression.kind == Expression::Row && !expression.isEmpty() &&
           expression.children[0].text == u"−";
}

Expression plus(Expression left, Expression right) {
    return math::row({std::move(left), sign(Expression::Plus), std::move(right)});
}

Expression minus(Expression left, Expression right) {
    return math::row({std::move(left), sign(Expression::Minus), std::move(right)});
}

Expression eToThe(Expression exponent) {
    return power(sign(Expression::Euler), std::move(exponent));
}

Expression meanWord() {
    return word(tr("mean", "a function in a formula"));
}

Expression positionAngle(Expression place, Expression base, Expression twicePair,
                         Expression width) {
    return brackets(fraction(std::move(place), power(std::move(base), fraction(std::move(twicePair),
                                                                               std::move(width)))));
}

QString shapeText(Shape shape) {
    return QString::number(shape.rows) + u'×' + QString::number(shape.columns);
}

QString transposedShapes(const QString &shapes) {
    static const QRegularExpression edge(R"((?<=\d)(?=\D)|(?<=\D)(?=\d))");
    QStringList sides = shapes.split(" → ");
    for (QString &side : sides) {
        QStringList parts = side.split(edge);
        std::ranges::reverse(parts);
        side = parts.join(QString());
    }
    return sides.join(" → ");
}

} // namespace attention
