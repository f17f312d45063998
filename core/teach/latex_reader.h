#pragma once

#include "core/ops/expression.h"
#include "core/teach/placeholder_syntax.h"

namespace attention {

inline constexpr int deepestFormula = 16;

/// Reads the text of a piece of the kind Formula, as a row. `fill` gives the text for the body of
/// each placeholder, and that is never read as LaTeX. Throws an Error with the place and cause.
Expression readFormula(const QString &formula, const TextChange &fill);

} // namespace attention
