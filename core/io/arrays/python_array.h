#pragma once

#include "core/io/arrays/array.h"

namespace attention {

/// How much of a text isPythonArray looks at.
inline constexpr int pythonOpeningSize = 8192;

/// Whether the text starts like a Python list, or like a call that makes an array of one.
bool isPythonArray(const QString &text);
/// Nested lists of numbers, as written in Python or as NumPy and PyTorch print them. Throws an
/// Error with the line and cause.
Array parsePythonArray(const QString &text);

} // namespace attention
