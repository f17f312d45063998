#include "ui/render/draw/paragraph.h"

#include "core/base/messages.h"
#include "core/teach/placeholders.h"
#include "core/teach/pooled_weights.h"

namespace attention {
namespace {

// The math font has smaller letters than the text's.
constexpr double mathScale = 1.16;
// Chunks are numbered in Unicode's last plane, which is for private use.
constexpr char32_t firstChunk = 0x100000;
constexpr std::size_t mostChunks = 0xfff0;

bool startsChunk(QChar unit) {
    return unit.isHighSurrogate() && unit.unicode() >= QChar::highSurrogate(firstChunk);
}

} // namespace

Paragraph::Paragraph(const RichText &text, const TextStyle &style, double width) : m_style(style) {
    RichText safe = text;
    std::ranges::replace_if(safe.words, startsChunk, QChar(QChar::ReplacementCharacter));
    m_lines = wrapped(
        safe.written([&](const Expression &row) { return addChunks(row, width); }),
        [this](const QString &piece) { return widthOf(piece); }, width);
    if (!text.formulas.empty())
        m_spoken = text.spoken();
}

Paragraph Paragraph::fitted(const RichText &text, TextStyle style, QSizeF room, double smallest) {
    for (;; style.size = std::max(smallest, style.size - 1))
        if (Paragraph paragraph(text, style, room.width());
            paragraph.height() <= room.height() + 0.5 || style.size <= smallest)
            return paragraph;
}

// The spaces between the chunks let lines break there, and take the place of an operator's own.
QString Paragraph::addChunks(const Expression &row, double width) {
    QStringList marks;
    Expression part;
    for (const Expression &each : row.children) {
        part << each;
        const bool last = &each == &row.children.back();
        if ((!last && each.kind != Expression::Operator) || m_chunks.size() == mostChunks)
            continue;
        Chunk chunk{MathBox(std::exchange(part, {}))};
        chunk.size = std::min(mathScale * m_style.size, width / std::max(chunk.box.width, 0.1));
        chunk.width =
            chunk.box.width * chunk.size - (last ? 0 : textWidth(" ", m_style.face, m_style.size));
        const char32_t mark = firstChunk + char32_t(m_chunks.size());
        marks << QString::fromUcs4(&mark, 1);
        m_chunks.push_back(std::move(chunk));
    }
    return marks.join(' ');
}

QList<Paragraph::Run> Paragraph::runsOf(const QString &line) const {
    QList<Run> runs;
    for (const QChar *at = line.cbegin(); at != line.cend();) {
        const QChar *mark = std::find_if(at, line.cend(), startsChunk);
        if (mark != at)
            runs.append(Run{QString(at, mark - at)});
        if (mark == line.cend())
            break;
        runs.append(Run{{}, &m_chunks[QChar::surrogateToUcs4(mark[0], mark[1]) - firstChunk]});
        at = mark + 2;
    }
    return runs;
}

double Paragraph::widthOf(const QString &line) const {
    if (m_chunks.empty())
        return textWidth(line, m_style.face, m_style.size);
    double width = 0;
    for (const Run &run : runsOf(line))
        width += run.chunk ? run.chunk->width : textWidth(run.words, m_style.face, m_style.size);
    return width;
}

Interval Paragraph::reachOf(const QString &line) const {
    const double half = m_style.size * lineSpacing / 2, drop = baselineDrop * m_style.size;
    Interval reach{half, half};
    for (const Run &run : runsOf(line))
        if (const Chunk *chunk = run.chunk)
            reach = {std::max(reach.low, (chunk->box.ascent + 0.05) * chunk->size - drop),
                     std::max(reach.high, chunk->box.descent * chunk->size + drop)};
    return reach;
}

double Paragraph::height() const {
    double height = 0;
    for (const QString &line : m_lines) {
        const Interval reach = reachOf(line);
        height += reach.low + reach.high;
    }
    return height;
}

// The middle of `rect` is that of the words.
void Paragraph::drawLine(Sheet &sheet, const QString &line, QRectF rect) const {
    if (m_style.align & Qt::AlignHCenter)
        takeLeft(rect, std::max(0.0, rect.width() - widthOf(line)) / 2);
    TextStyle style = m_style;
    style.align = Qt::AlignLeft;
    const double baseline = rect.center().y() + baselineDrop * style.size;
    for (const Run &run : runsOf(line)) {
        const double width = run.chunk ? run.chunk->width : widthOf(run.words);
        const bool fits = width <= rect.width() + 0.01;
        // Words that end a line may have only just the room that they need, so they get more.
        if (run.chunk && fits)
            drawMathAt(sheet, run.chunk->box, {rect.left(), baseline}, run.chunk->size,
                       style.colour);
        else if (run.words != " ")
            sheet.text(run.chunk ? QString(u'…') : run.words,
                       fits ? rect.adjusted(0, 0, style.size, 0) : rect, style);
        if (!fits)
            return;
        takeLeft(rect, width);
    }
}

void Paragraph::draw(Sheet &sheet, const QRectF &rect) const {
    sheet.say(m_spoken);
    double top = rect.top();
    for (qsizetype index = 0; index < m_lines.size(); ++index) {
        const Interval reach = reachOf(m_lines[index]), next = reachOf(m_lines.value(index + 1));
        const double middle = top + reach.low, half = m_style.size * lineSpacing / 2;
        top = middle + reach.high;
        const bool last = top + next.low + next.high > rect.bottom() + 0.1 * m_style.size;
        drawLine(sheet, last ? joinWords(m_lines.sliced(index)) : m_lines[index],
                 {rect.left(), middle - half, rect.width(), 2 * half});
        if (last)
            return;
    }
}

RichText richTextOf(const Frame &frame, const QString &text) {
    return fillRichText(text, {frame.snapshot(), frame.head(), frame.view().decimals,
                               [&frame](const Cell &region) { return frame.isHidden(region); },
                               poolingOf(frame.view())});
}

} // namespace attention
