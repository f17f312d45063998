#pragma once

#include <QHash>
#include <QObject>
#include <QPolygonF>

class QPainter;

namespace attention {

/// What the mouse or a finger does on a slide, in place of editing it.
enum class Tool { None, Pointer, Pen, Highlighter, Eraser };

/// What has been drawn over each step. Places are shares of the slide's width and height, so ink
/// scales with the slide and is the same on every screen.
class Ink : public QObject {
    Q_OBJECT
public:
    /// In layout units, the farthest that ink lies from the points of its line.
    static constexpr double reach = 12;

    /// All else is about this step.
    void turnTo(int step);
    bool isEmpty() const { return m_lines.value(m_step).isEmpty(); }

    /// A stroke of the pen, the highlighter or the eraser, which takes whole lines away. `point`
    /// and `slide` are in layout units.
    void press(Tool tool, QPointF point, QSizeF slide);
    void drag(QPointF point, QSizeF slide);
    void lift() { m_tool = Tool::None; }
    bool isPressed() const { return m_tool != Tool::None; }
    void clear();
    /// Takes back a stroke or a clearing, as far back as the last turn.
    void undo();

    /// Paints what touches `area`. The painter's units must be the slide's.
    void paint(QPainter &painter, QSizeF slide, const QRectF &area, bool onDark) const;

Q_SIGNALS:
    /// Lines whose points are within these shares of the slide came or went.
    void changed(const QRectF &shares);

private:
    struct Line {
        Tool tool;
        QPolygonF points;
    };

    void erase(QPointF point, QSizeF slide);

    QHash<int, QList<Line>> m_lines;
    QList<QList<Line>> m_earlier;
    int m_step = 0;
    Tool m_tool = Tool::None;
    QPointF m_last; ///< of the stroke under way, in layout units
    bool m_hasErased = false;
};

} // namespace attention
