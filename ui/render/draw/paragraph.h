#pragma once

#include "core/teach/rich_text.h"
#include "ui/render/draw/math_layout.h"

namespace attention {

/// Words and formulas, broken into lines. A formula may break after an operator, and a line is as
/// tall as its formulas need.
class Paragraph {
public:
    Paragraph(const RichText &text, const TextStyle &style, double width);
    /// In the largest size, from the style's down to `smallest`, that is no taller than `room`.
    static Paragraph fitted(const RichText &text, TextStyle style, QSizeF room, double smallest);

    int lineCount() const { return int(m_lines.size()); }
    double height() const;
    /// From the top to the middle of the first line's words.
    double firstMiddle() const { return m_lines.isEmpty() ? 0 : reachOf(m_lines.first()).low; }

    /// From the top of `rect`, on the sheet's last layer, which gets the spoken words if there are
    /// formulas. What does not fit ends in "…".
    void draw(Sheet &sheet, const QRectF &rect) const;

private:
    /// A part of a formula that is never broken.
    struct Chunk {
        MathBox box;
        double size = 0, width = 0;
    };
    /// A stretch of a line: words, or else a chunk.
    struct Run {
        QString words;
        const Chunk *chunk = nullptr;
    };

    QString addChunks(const Expression &row, double width);
    QList<Run> runsOf(const QString &line) const;
    double widthOf(const QString &line) const;
    /// How far a line reaches above and below the middle of its words.
    Interval reachOf(const QString &line) const;
    void drawLine(Sheet &sheet, const QString &line, QRectF rect) const;

    TextStyle m_style;
    std::vector<Chunk> m_chunks;
    QStringList m_lines; ///< with a private character for each chunk
    QString m_spoken;
};

/// A text of the frame's step, with its placeholders filled.
RichText richTextOf(const Frame &frame, const QString &text);

} // namespace attention
