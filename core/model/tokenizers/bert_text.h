#pragma once

#include <QStringList>

namespace attention {

/// BERT's cleaning: controls go if `cleans`, and ideographs get spaces around them if asked.
QString bertCleaned(const QString &text, bool cleans, bool spacesIdeographs);
/// For text that has been decomposed.
QString withoutAccents(const QString &text);
/// What lies between spaces, with each punctuation mark on its own.
QStringList bertWords(const QString &text);

} // namespace attention
