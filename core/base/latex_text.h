#pragma once

#include <QString>

namespace attention {

/// LaTeX that prints `text` as typed, in text mode (in a formula, put it inside \text{…}).
/// Control characters become spaces, and marks of direction are dropped. What pdfLaTeX cannot read
/// as it stands is spelled with commands that need no package, or else stays as it is.
QString latexText(const QString &text);

/// The LaTeX, under comments that give whatever it needs in the preamble.
QString withPreambleComments(const QString &latex);

} // namespace attention
