#pragma once

#include <QByteArray>
#include <QSet>

namespace attention {

/// Makes the text that is searched and copied in one of Qt's PDF files what was written, given
/// the characters that were. Qt names a glyph after the first character that has it, which makes
/// a tab of a space and a radical of 小. The file keeps its length.
void correctPdfText(QByteArray &pdf, const QSet<QChar> &written);

} // namespace attention
