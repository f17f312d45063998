#include "core/model/tokenizers/character_map.h"

#include "core/base/error.h"
#include "core/model/tokenizers/pattern.h"

#include <QtEndian>

namespace attention {
namespace {

constexpr qsizetype unitBytes = 4;
constexpr qsizetype longestReplacement = 64; // Unicode's own is 33 bytes.
constexpr qsizetype longestCluster = 5;      // Longer ones are mapped a character at a time.

} // namespace

CharacterMap::CharacterMap(const QByteArray &bytes) {
    const qint64 size =
        bytes.size() < unitBytes ? -1 : qint64(qFromLittleEndian<quint32>(bytes.data()));
    if (size < unitBytes || size > bytes.size() - unitBytes)
        throw Error(tr("\"precompiled_charsmap\" is damaged"));
    m_trie = bytes.sliced(unitBytes, qsizetype(size));
    m_texts = bytes.sliced(unitBytes + qsizetype(size));
}

std::optional<QString> CharacterMap::replacementOf(QStringView text) const {
    const auto unitAt = [this](quint32 place) {
        return place < quint32(m_trie.size() / unitBytes)
                   ? qFromLittleEndian<quint32>(m_trie.data() + unitBytes * place)
                   : ~0U;
    };
    const auto offsetIn = [](quint32 unit) { return (unit >> 10) << ((unit & 0x200) >> 6); };
    quint32 place = offsetIn(unitAt(0));
    for (const uchar byte : text.toUtf8()) {
        place ^= byte;
        const quint32 unit = unitAt(place);
        if (byte == 0 || (unit & 0x800000FF) != byte)
            break;
        place ^= offsetIn(unit);
        if (unit & 0x100) { // A leaf follows, with the place of the replacement.
            const QByteArray found =
                m_texts.mid(qsizetype(unitAt(place) & 0x7FFFFFFF), longestReplacement);
            return QString::fromUtf8(found.constData());
        }
    }
    return std::nullopt;
}

QString CharacterMap::operator()(const QString &text) const {
    // Graphemes, as far as short ones go. QTextBoundaryFinder can join an emoji to a space.
    static const Pattern clusters(R"((?s)\r\n|(?![\x{200C}\x{200D}])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]|)"
                                  R"(.[\p{M}\x{200C}\x{200D}\x{E33}\x{EB3}\x{FF9E}\x{FF9F})"
                                  R"(\x{1F3FB}-\x{1F3FF}]*)");
    QString result;
    clusters.cut(text, [&](QStringView cluster, bool) {
        if (const auto whole = replacementOf(cluster);
            whole && cluster.toUtf8().size() <= longestCluster) {
            result += *whole;
            return;
        }
        for (const char32_t code : cluster.toUcs4()) {
            const QString character = QStringView(QChar::fromUcs4(code)).toString();
            result += replacementOf(character).value_or(character);
        }
    });
    return result;
}

} // namespace attention
