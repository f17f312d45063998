#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace attention {

/// The text with spaces, line breaks and invisible characters made visible.
QString visible(const QString &text);

/// A label for each of a row of tokens, from the bytes that they spell. A character that is cut
/// between tokens shows in each, as "日(1/2)" and "日(2/2)", and a stray byte as "<0xE6>".
QStringList labelsOfBytes(const QByteArrayList &tokens);

/// The length in bytes of the UTF-8 character that starts with `first`.
int characterLength(char first);

} // namespace attention
