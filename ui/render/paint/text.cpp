#include "ui/render/paint/text.h"

#include "core/base/languages.h"
#include "core/base/messages.h"
#include "ui/render/paint/font_coverage.h"

#include <QCache>
#include <QFontDatabase>
#include <QRawFont>
#include <QTextBoundaryFinder>
#include <QTextLayout>
#include <QThread>

namespace attention {
namespace {

constexpr int referenceSize = 256;

struct Glyph {
    quint32 index = 0; // 0 if the character needs a fallback font or real shaping.
    float advance = 0; // In ems.
    float inset = 0;
};

QString familyOf(const QString &file) {
    static std::mutex mutex;
    static QHash<QString, QString> families;
    const std::lock_guard lock(mutex);
    if (!families.contains(file))
        families[file] = QFontDatabase::applicationFontFamilies(
                             QFontDatabase::addApplicationFont(":/fonts/" + file))
                             .value(0);
    return families[file];
}

// Most text is looked up character by character, which is many times faster than shaping it.
class Typeface {
public:
    Typeface(const QString &file, QFont::Weight weight, bool equalDigits)
        : m_equalDigits(equalDigits) {
        // Qt tries only 255 other fonts, and with many installed the emoji are not among them.
        QStringList families{familyOf(file), "Noto Color Emoji"};
        // Left to itself, it may take the Japanese shapes. The last of these is the web page's own.
        if (currentLanguage() == "zh")
            families << "Noto Sans CJK SC"
                     << "Microsoft YaHei"
                     << "PingFang SC"
                     << "Page Letters";
        font.setFamilies(families);
        font.setWeight(weight);
        font.setPixelSize(referenceSize);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        // Listing the fonts to fall back on takes milliseconds, and only shaped text needs them.
        QFont alone = font;
        alone.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::NoFontMerging));
        raw = QRawFont::fromFont(alone);
    }

    const Glyph &glyph(char32_t character) {
        Glyph &known = character < m_common.size() ? m_common[character] : m_rare[character];
        if (known.advance == 0)
            known = lookUp(character);
        return known;
    }

    QFont font;
    QRawFont raw;

private:
    Glyph lookUp(char32_t character) {
        const bool plain = QChar::isPrint(character) && !QChar::isMark(character) &&
                           raw.supportsCharacter(uint(character));
        if (!plain)
            return {0, -1};
        const QList<quint32> indices = raw.glyphIndexesForString(QString::fromUcs4(&character, 1));
        const auto advance =
            float(raw.advancesForGlyphIndexes(indices, QRawFont::UseDesignMetrics)[0].x() /
                  referenceSize);
        if (!m_equalDigits || character <= '0' || character > '9')
            return {indices[0], advance};
        const float width = glyph('0').advance;
        return {indices[0], width, (width - advance) / 2};
    }

    bool m_equalDigits;
    std::array<Glyph, 256> m_common{};
    std::unordered_map<char32_t, Glyph> m_rare;
};

struct Shaped {
    QList<QGlyphRun> runs; // At the reference size, from the baseline.
    double width = 0;      // In ems.
};

struct Fonts {
    std::array<std::optional<Typeface>, 4> faces;
    QCache<std::pair<QString, int>, Shaped> shaped{2000};
    QCache<std::pair<QRawFont, int>, QRawFont> sized{200};
};

// A font engine belongs to one thread, and must go before that thread or the application does.
Fonts &fonts() {
    static thread_local Fonts *instance = nullptr;
    if (!instance) {
        quietFontSearch();
        instance = new Fonts;
        const auto release = [] { delete std::exchange(instance, nullptr); };
        if (QThread *thread = QThread::currentThread(); thread != qApp->thread())
            QObject::connect(thread, &QThread::finished, release);
        else
            qAddPostRoutine(release);
    }
    return *instance;
}

Typeface &typeface(Face face) {
    auto &slot = fonts().faces[std::size_t(face)];
    if (slot)
        return *slot;
    if (face == Face::Math)
        return slot.emplace("STIXMath-Regular.otf", QFont::Normal, false);
    if (face == Face::Bold)
        return slot.emplace("Inter-SemiBold.otf", QFont::DemiBold, false);
    return slot.emplace("Inter-Regular.otf", QFont::Normal, face == Face::Digits);
}

// Calls visit(glyph) for each character; false as soon as one has no plain glyph.
template <class Visit>
bool eachGlyph(const QString &text, Typeface &typeface, Visit visit) {
    for (qsizetype at = 0; at < text.size(); ++at) {
        char32_t character = text[at].unicode();
        if (text[at].isHighSurrogate() && at + 1 < text.size())
            character = QChar::surrogateToUcs4(char16_t(character), text[++at].unicode());
        const Glyph &glyph = typeface.glyph(character);
        if (glyph.index == 0)
            return false;
        visit(glyph);
    }
    return true;
}

constexpr QChar closeIsolate(0x2069), zeroWidthSpace(0x200b);

// Chinese may break between any two characters, but a mark stays with the words that it belongs to.
bool mayBreak(QChar before, QChar after) {
    if (before == ' ' || before == '-' || before == '\n')
        return true;
    const auto opens = [](QChar mark) {
        return mark.category() == QChar::Punctuation_Open ||
               mark.category() == QChar::Punctuation_InitialQuote;
    };
    return (isUnspaced(before) || isUnspaced(after)) && !opens(before) && after != '\n' &&
           (opens(after) || !after.isPunct());
}

bool isIsolate(QChar character) {
    return character.unicode() >= 0x2066 && character <= closeIsolate;
}

// The isolates that are still open at the end of the text, outermost first.
QString openIsolates(const QString &text) {
    QString open;
    for (const QChar character : text)
        if (character == closeIsolate)
            open.chop(1);
        else if (isIsolate(character))
            open += character;
    return open;
}

QString withIsolatesClosed(const QString &text) {
    return text + QString(openIsolates(text).size(), closeIsolate);
}

// The face's own characters look the same beside another script as alone: no kerning, and no
// arrow for "->". Brackets are left to the shaper, which mirrors them from right to left.
QList<QTextLayout::FormatRange> unshapedRanges(const QString &text, Face face) {
    QFont font = typeface(face).font;
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    QTextCharFormat format;
    format.setFont(font);
    QList<QTextLayout::FormatRange> ranges;
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, text);
    for (int start = 0, end = 0; (end = int(graphemes.toNextBoundary())) >= 0; start = end) {
        if (end > start + 1 || text[start].hasMirrored() || !hasGlyphs(text[start], face))
            continue;
        if (ranges.isEmpty() || ranges.last().start + ranges.last().length < start)
            ranges << QTextLayout::FormatRange{start, 0, format};
        ++ranges.last().length;
    }
    return ranges;
}

const Shaped &shape(const QString &text, Face face) {
    const std::pair key(text, int(face));
    if (const Shaped *known = fonts().shaped.object(key))
        return *known;
    QString visible = text;
    for (QChar &character : visible)
        if (character.category() == QChar::Other_Control || character.isSpace())
            character = ' ';
    // A Chinese full stop or comma has its own space, so the one between two sentences goes.
    for (qsizetype at = 1; at < visible.size(); ++at)
        if (visible[at] == ' ' && isUnspaced(visible[at - 1]) && visible[at - 1].isPunct())
            visible[at] = zeroWidthSpace;
    QTextLayout layout(visible, typeface(face).font);
    QTextOption option;
    option.setTextDirection(Qt::LeftToRight);
    layout.setTextOption(option);
    layout.setFormats(unshapedRanges(visible, face));
    layout.beginLayout();
    QTextLine line = layout.createLine();
    layout.endLayout();
    line.setPosition({0, -line.ascent()});
    auto *shaped = new Shaped{{}, line.horizontalAdvance() / referenceSize};
    for (auto last = visible.crbegin(); last != visible.crend() && *last == ' '; ++last)
        shaped->width += typeface(face).glyph(' ').advance; // Qt leaves these out.
    const auto isBlank = [](QChar each) { return isIsolate(each) || each == zeroWidthSpace; };
    for (int start = 0, end = 0; start < visible.size(); start = end + 1) {
        end =
            int(std::find_if(visible.cbegin() + start, visible.cend(), isBlank) - visible.cbegin());
        if (end > start)
            shaped->runs << line.glyphRuns(start, end - start);
    }
    // For some scripts with no font, Qt makes up one that has no name and no outlines.
    for (QGlyphRun &run : shaped->runs)
        if (run.rawFont().fontTable("head").isEmpty()) {
            run.setRawFont(typeface(face).raw);
            run.setGlyphIndexes(QList<quint32>(run.positions().size(), 0));
        }
    fonts().shaped.insert(key, shaped);
    return *shaped;
}

QRawFont atSize(const QRawFont &font, double size) {
    const std::pair key(font, std::max(1, qRound(size * 8)));
    if (const QRawFont *known = fonts().sized.object(key))
        return *known;
    QRawFont sized = font;
    sized.setPixelSize(key.second / 8.0);
    fonts().sized.insert(key, new QRawFont(sized));
    return sized;
}

} // namespace

QFont interfaceFont() {
    return QFont(typeface(Face::Regular).font.families());
}

bool hasGlyphs(const QString &text, Face face) {
    return eachGlyph(text, typeface(face), [](const Glyph &) {});
}

void forgetShapedText() {
    fonts().shaped.clear();
    fonts().faces = {};
}

double textWidth(const QString &text, Face face, double size) {
    double width = 0;
    const bool plain =
        eachGlyph(text, typeface(face), [&](const Glyph &glyph) { width += glyph.advance; });
    return size * (plain ? width : shape(text, face).width);
}

QString elided(const QString &text, Face face, double size, double width) {
    // No glyph is much narrower than a fifth of an em, which bounds the work on a huge label.
    qsizetype length = qsizetype(5 * std::max(width, 0.0) / size) + 2;
    for (qsizetype at = 0; at < std::min(length, text.size()); ++at)
        length += isIsolate(text[at]);
    const QString start = text.left(length);
    if (start.size() == text.size() && textWidth(text, face, size) <= width + 0.01)
        return text;
    std::vector<qsizetype> cuts;
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, start);
    for (qsizetype cut = 0; cut >= 0; cut = graphemes.toNextBoundary())
        cuts.push_back(cut);
    const auto shortened = [&](qsizetype cut) {
        return withIsolatesClosed(start.left(cut).trimmed() + u'…');
    };
    const auto tooLong = std::partition_point(cuts.begin() + 1, cuts.end(), [&](qsizetype cut) {
        return textWidth(shortened(cut), face, size) <= width;
    });
    return shortened(*(tooLong - 1));
}

QStringList wrapped(const QString &text, Face face, double size, double width) {
    return wrapped(
        text, [=](const QString &piece) { return textWidth(piece, face, size); }, width);
}

QStringList wrapped(const QString &text, const std::function<double(const QString &)> &widthOf,
                    double width) {
    QStringList lines;
    QString line;
    double used = 0;
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        while (++end < text.size() && !mayBreak(text[end - 1], text[end])) {
        }
        const bool endsLine = text[end - 1] == '\n';
        while (end < text.size() && (text[end] == closeIsolate || text[end] == ' '))
            ++end;
        const QString piece = text.sliced(start, end - start);
        if (!line.isEmpty() && used + widthOf(piece.trimmed()) > width) {
            lines << withIsolatesClosed(line.trimmed());
            line = openIsolates(line);
            used = 0;
        }
        line += piece;
        used += endsLine ? width + 1 : widthOf(piece);
    }
    if (!line.isEmpty())
        lines << withIsolatesClosed(line.trimmed());
    return lines;
}

QList<QGlyphRun> glyphsOf(const QString &text, Face face, double size) {
    QList<quint32> indices;
    QList<QPointF> positions;
    indices.reserve(text.size());
    positions.reserve(text.size());
    double x = 0;
    const bool plain = eachGlyph(text, typeface(face), [&](const Glyph &glyph) {
        indices << glyph.index;
        positions << QPointF((x + glyph.inset) * size, 0);
        x += glyph.advance;
    });
    if (plain) {
        QGlyphRun run;
        run.setRawFont(atSize(typeface(face).raw, size));
        run.setGlyphIndexes(indices);
        run.setPositions(positions);
        return {run};
    }
    QList<QGlyphRun> runs = shape(text, face).runs;
    for (QGlyphRun &run : runs) {
        positions = run.positions();
        for (QPointF &position : positions)
            position *= size / referenceSize;
        run.setPositions(positions);
        run.setRawFont(atSize(run.rawFont(), size));
    }
    return runs;
}

} // namespace attention
