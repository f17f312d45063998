#pragma once

#include "core/ops/expression.h"

namespace attention {

// Pieces that several operations' formulas and arithmetic share.

Expression symbolOf(Stage stage, bool transposed = false);
/// The stage's symbol with the labels of the cell, row or column as its index.
Expression nameOf(const Scene &scene, const Cell &region);

Expression wholeNumber(int value);
/// In brackets if it is negative.
Expression signSafe(Expression number);
/// With a minus sign in front.
Expression negated(Expression factor);
bool isNegated(const Expression &expression);
Expression plus(Expression left, Expression right);
Expression minus(Expression left, Expression right);
Expression eToThe(Expression exponent);
/// The word for an average in a formula.
Expression meanWord();
/// place ÷ base^(twicePair ÷ width): the angle of a position's sine and cosine.
Expression positionAngle(Expression place, Expression base, Expression twicePair, Expression width);

/// "3×6"
QString shapeText(Shape shape);
/// "2×6 · 6×3 → 2×3" for "3×6 · 6×2 → 3×2"
QString transposedShapes(const QString &shapes);

} // namespace attention
