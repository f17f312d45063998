#pragma once

#include <QString>
#include <QTextStream>

namespace attention {

/// The text in a file's bytes: UTF-8, or what its byte order mark says. It is decoded as it is
/// asked for, so a large file can be refused on its start.
class TextReader {
public:
    explicit TextReader(const QByteArray &bytes) : m_bytes(bytes), m_stream(bytes) {}

    /// The next `count` characters, or one more to end a surrogate pair; fewer only at the end.
    /// These two throw an Error for another encoding, or for what is no text.
    QString read(qint64 count);
    QString readAll() { return checked(m_stream.readAll()); }

private:
    QString checked(const QString &text);

    QByteArray m_bytes;
    QTextStream m_stream;
    bool m_isKnownValid = false;
};

} // namespace attention
