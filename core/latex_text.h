#pragma once

#include <QString>

namespace attention {

/// LaTeX that prints `text` as typed, in text mode (in a formula, put it inside \text{…}).
/// Line breaks and other control characters become spaces. Letters beyond ASCII stay as they are.
QString latexText(const QString &text);

} // namespace attention
