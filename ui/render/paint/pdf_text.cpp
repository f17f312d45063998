#include "ui/render/paint/pdf_text.h"

#include "ui/render/paint/text.h"

#include <QRawFont>
#include <QRegularExpression>

namespace attention {
namespace {

using FontGlyphs = std::pair<QString, QList<quint32>>;

FontGlyphs glyphOf(QChar character) {
    const QGlyphRun run = glyphsOf(character, Face::Regular, 16).value(0);
    return {run.rawFont().familyName(), run.glyphIndexes()};
}

class Corrections {
public:
    explicit Corrections(const QSet<QChar> &written) : m_written(written) {
        for (const QChar character : written)
            if (character == ' ' || (character.isPrint() && !character.isSpace()))
                m_byGlyph[glyphOf(character)] = character;
    }

    QChar operator()(QChar named) const {
        if (named.isNull() || m_written.contains(named))
            return named;
        // The joined forms of an Arabic letter have glyphs and characters of their own.
        const QString plain = QString(named).normalized(QString::NormalizationForm_KC);
        return plain.size() == 1 && m_written.contains(plain[0])
                   ? plain[0]
                   : m_byGlyph.value(glyphOf(named), named);
    }

private:
    const QSet<QChar> &m_written;
    QHash<FontGlyphs, QChar> m_byGlyph;
};

} // namespace

// Qt leaves each font's ToUnicode map uncompressed, in lines of "<first> <last> [<name> …]" or
// "<only> <only> <name>". A third kind counts up from one name, and so has none to correct.
void correctPdfText(QByteArray &pdf, const QSet<QChar> &written) {
    static const QRegularExpression name(R"((?:^<(\w{4})> <\1> |\[|\G(?!\A)> )<(\w{4}))",
                                         QRegularExpression::MultilineOption);
    const Corrections corrected(written);
    for (qsizetype start = 0; (start = pdf.indexOf(" beginbfrange\n", start)) >= 0; ++start) {
        const qsizetype end = std::max(start, pdf.indexOf("endbfrange\n", start));
        const QString map = QString::fromLatin1(pdf.sliced(start, end - start));
        for (auto matches = name.globalMatch(map); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            const QChar character = corrected(QChar(match.capturedView(2).toUShort(nullptr, 16)));
            pdf.replace(start + match.capturedStart(2), 4,
                        QString::asprintf("%04X", character.unicode()).toLatin1());
        }
    }
}

} // namespace attention
