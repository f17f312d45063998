#pragma once

#include "core/teach/placeholder_syntax.h"

namespace attention {

/// The exact number that an operand stands for; nothing if it is hidden or there is none.
using OperandValue = std::function<std::optional<double>(const Placeholder &)>;

/// Whether the condition holds, with numbers compared as they are shown; nothing if an operand has
/// no value. Throws an Error if the conditional cannot be read.
std::optional<bool> holds(const Conditional &conditional, const Scene &scene, int decimals,
                          const OperandValue &valueOf);

} // namespace attention
