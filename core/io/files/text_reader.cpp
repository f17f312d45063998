#include "core/io/files/text_reader.h"

#include "core/base/error.h"

namespace attention {

QString TextReader::read(qint64 count) {
    QString text = m_stream.read(count);
    if (!text.isEmpty() && text.back().isHighSurrogate())
        text += m_stream.read(1);
    return checked(text);
}

// Qt puts U+FFFD for bytes that it cannot decode, but a sound file may hold that character too.
QString TextReader::checked(const QString &text) {
    const bool isInDoubt = !m_isKnownValid && text.contains(QChar::ReplacementCharacter);
    if (text.contains(QChar::Null) || (isInDoubt && !m_bytes.isValidUtf8()))
        throw Error(tr("this is not text in UTF-8; save it as that (a table as CSV UTF-8)"));
    m_isKnownValid |= isInDoubt;
    return text;
}

} // namespace attention
