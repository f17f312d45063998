#pragma once

#include "core/teach/words.h"
#include "ui/render/draw/sheet.h"

namespace attention::figures {

/// Where a text's tokens stand when it is set in lines, each in a chip.
class Passage {
public:
    /// `units` must outlive it. `segments` are the tokens', or empty.
    Passage(const std::vector<TextUnit> &units, const QList<int> &segments, double width);

    /// Breaks the lines for text of this size, between words where it can.
    void setSize(double size);
    double size() const { return m_size; }
    bool isPair() const { return !m_segments.isEmpty(); }
    int lineCount() const { return int(m_lines.size()) - 1; }
    double chipHeight() const { return 1.6 * m_size; }
    double gapBefore(int unit) const { return (m_units[unit].follows ? 0.07 : 0.42) * m_size; }
    int lineOf(int unit) const;
    /// The first token of the line that is nearest to this one.
    int startOf(int line) const;

    /// Puts some of the lines on show, from `corner` down. A text of one line is centred.
    void place(Span lines, QPointF corner, double pitch);
    Span lines() const { return m_shown; }
    /// The units on show.
    Span shown() const;
    QRectF chipOf(int unit) const;
    /// For each line on show between two heights, from the top: the gap between words that is
    /// nearest to `x`, as a rectangle of no width.
    QList<QRectF> openings(double top, double bottom, double x) const;
    /// The letter of the segment that a unit starts, in a text that has two.
    QString tagOf(int unit) const;
    QRectF tagRect(int unit) const;

private:
    void breakLines(bool betweenSentences);
    double openingIn(int line, double x) const;
    double widthOf(int unit) const {
        return std::min(m_ems[unit] * m_size, m_width - roomFor(unit));
    }
    double roomFor(int tagged) const { return tagOf(tagged).isEmpty() ? 0 : 1.5 * m_size; }

    const std::vector<TextUnit> &m_units;
    QList<int> m_segments;
    double m_width;
    double m_size = 15;
    Row m_ems, m_lefts;       ///< for each unit
    std::vector<int> m_lines; ///< the first unit of each, and then the count of units
    Span m_shown;
    QPointF m_corner;
    double m_pitch = 0;
};

} // namespace attention::figures
