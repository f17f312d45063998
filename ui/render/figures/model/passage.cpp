#include "ui/render/figures/model/passage.h"

namespace attention::figures {

Passage::Passage(const std::vector<TextUnit> &units, const QList<int> &segments, double width)
    : m_units(units), m_segments(segments.contains(1) ? segments : QList<int>()), m_width(width),
      m_lefts(units.size()) {
    m_ems.reserve(units.size());
    for (const TextUnit &unit : units)
        m_ems.push_back(std::max(0.8, textWidth(unit.label.left(200), Face::Regular, 1) + 0.3));
}

void Passage::setSize(double size) {
    m_size = size;
    breakLines(false);
    if (isPair() && lineCount() > 1)
        breakLines(true);
}

void Passage::breakLines(bool betweenSentences) {
    m_lines = {0};
    const int count = int(m_units.size());
    double right = 0;
    for (int unit = 0, word = 0; unit < count; ++unit) {
        const bool isFirst = unit == m_lines.back();
        word = m_units[unit].follows && !isFirst ? word : unit;
        const double gap = gapBefore(unit);
        m_lefts[unit] = (isFirst ? 0 : right + gap) + roomFor(unit);
        right = m_lefts[unit] + widthOf(unit);
        const bool endsParagraph =
            !isFirst &&
            ((m_units[unit - 1].label.endsWith(u'↵') && !m_units[unit].label.startsWith(u'↵')) ||
             (betweenSentences && !tagOf(unit).isEmpty()));
        if (isFirst || (right <= m_width && !endsParagraph))
            continue;
        m_lines.push_back(word > m_lines.back() && !endsParagraph ? word : unit);
        unit = m_lines.back() - 1;
    }
    m_lines.push_back(count);
}

int Passage::lineOf(int unit) const {
    return int(std::ranges::upper_bound(m_lines, unit) - m_lines.begin()) - 1;
}

int Passage::startOf(int line) const {
    return m_units[m_lines[std::clamp(line, 0, lineCount() - 1)]].tokens.first;
}

void Passage::place(Span lines, QPointF corner, double pitch) {
    m_shown = lines;
    m_corner = corner;
    m_pitch = pitch;
    if (const int last = int(m_units.size()) - 1; lineCount() == 1)
        m_corner.rx() += (m_width - m_lefts[last] - widthOf(last)) / 2;
}

Span Passage::shown() const {
    return {m_lines[m_shown.first], m_lines[m_shown.end()] - m_lines[m_shown.first]};
}

QRectF Passage::chipOf(int unit) const {
    return {m_corner + QPointF(m_lefts[unit], (lineOf(unit) - m_shown.first) * m_pitch),
            QSizeF(widthOf(unit), chipHeight())};
}

double Passage::openingIn(int line, double x) const {
    const int last = m_lines[line + 1] - 1;
    double best = std::max(x, chipOf(last).right() + 0.3 * m_size), leastCost = best - x;
    for (int unit = m_lines[line] + 1; unit <= last; ++unit) {
        const double middle = chipOf(unit - 1).right() + gapBefore(unit) / 2;
        // The pieces of a word stand close, so only a text without spaces is crossed there.
        const double cost = std::abs(middle - x) + (m_units[unit].follows ? 6 * m_size : 0);
        if (cost < leastCost) {
            best = middle;
            leastCost = cost;
        }
    }
    return best;
}

QList<QRectF> Passage::openings(double top, double bottom, double x) const {
    QList<QRectF> found;
    for (int line = m_shown.first; line < m_shown.end(); ++line)
        if (const QRectF chip = chipOf(m_lines[line]); chip.top() > top && chip.bottom() < bottom)
            found << QRectF(openingIn(line, x), chip.top(), 0, chip.height());
    return found;
}

QString Passage::tagOf(int unit) const {
    const int token = m_units[unit].tokens.first, segment = m_segments.value(token, -1);
    const bool starts = segment >= 0 && m_segments.indexOf(segment) == token;
    return starts ? QString(QChar('A' + segment)) : QString();
}

QRectF Passage::tagRect(int unit) const {
    const QRectF chip = chipOf(unit);
    return {chip.left() - 1.4 * m_size, chip.center().y() - 0.6 * m_size, 1.2 * m_size,
            1.2 * m_size};
}

} // namespace attention::figures
