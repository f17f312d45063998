#include "core/model/tokenizers/labels.h"

#include <bit>
#include <vector>

namespace attention {
namespace {

// The character that the bytes start with, or nothing if they do not start with a whole one.
QString firstCharacter(QByteArrayView bytes) {
    const QByteArray start =
        bytes.first(std::min<qsizetype>(characterLength(bytes[0]), bytes.size())).toByteArray();
    // The space stops a byte order mark from being dropped.
    const QString character = QString::fromUtf8(' ' + start).sliced(1);
    return character.toUtf8() == start ? character : QString();
}

} // namespace

int characterLength(char first) {
    return std::max(1, std::countl_one(uchar(first)));
}

QStringList labelsOfBytes(const QByteArrayList &tokens) {
    const QByteArray bytes = tokens.join();
    std::vector<qsizetype> owners; // For each byte, the index of its token.
    for (qsizetype index = 0; index < tokens.size(); ++index)
        owners.insert(owners.end(), tokens[index].size(), index);

    QStringList labels(tokens.size());
    for (qsizetype at = 0; at < bytes.size();) {
        const QString character = firstCharacter(QByteArrayView(bytes).sliced(at));
        const qsizetype first = owners[at];
        if (character.isEmpty()) {
            labels[first] += QString::asprintf("<0x%02X>", uchar(bytes[at++]));
            continue;
        }
        at += characterLength(bytes[at]);
        const qsizetype parts = owners[at - 1] - first + 1;
        for (qsizetype part = 0; part < parts; ++part) {
            labels[first + part] += character;
            if (parts > 1)
                labels[first + part] += QString("(%1/%2)").arg(part + 1).arg(parts);
        }
    }
    for (QString &label : labels)
        label = visible(label);
    return labels;
}

QString visible(const QString &text) {
    QString result;
    for (const char32_t character : text.toUcs4()) {
        if (character == ' ')
            result += u'␣';
        else if (character == '\n')
            result += u'↵';
        else if (character == '\t')
            result += u'⇥';
        else if (QChar::isSpace(character) || !QChar::isPrint(character) ||
                 (result.isEmpty() && QChar::isMark(character)))
            result += QString::asprintf("<U+%04X>", unsigned(character));
        else
            result += QChar::fromUcs4(character);
    }
    return result;
}

} // namespace attention
