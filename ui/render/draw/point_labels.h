#pragma once

#include "ui/render/draw/sheet.h"

namespace attention {

/// Names the points and arrows of a chart. Each name is nearer to its own mark than to any other,
/// or else is joined to it by a leader line.
class PointLabels {
public:
    PointLabels(Sheet &sheet, const QRectF &within) : m_sheet(sheet), m_within(within) {}

    /// A mark is an arrow that ends at p2, or a point as a line of no length.
    void add(const QLineF &mark, const QString &text, QRgb colour, Face face = Face::Regular);
    /// Keeps names off a line, where there is another place for them.
    void avoid(const QLineF &line) { m_lines << line; }
    /// Returns where each name went, in the order they were added.
    QList<QRectF> draw();

private:
    struct Name {
        QLineF mark;
        QString text;
        TextStyle style;
        QSizeF size;
        QRectF rect; ///< empty until it is placed
        std::optional<QLineF> leader;
    };

    std::optional<QLineF> leaderFor(const Name &name, const QRectF &rect) const;
    double costOf(const Name &name, const QRectF &rect, double bound) const;
    double place(Name &name);

    Sheet &m_sheet;
    QRectF m_within;
    std::vector<Name> m_names;
    QList<QLineF> m_lines;
};

} // namespace attention
