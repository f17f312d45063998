#include "ui/presenter/ink.h"

#include <QPainter>
#include <QPainterPath>

namespace attention {
namespace {

constexpr double penWidth = 3, highlighterWidth = 20, eraserRadius = 14;
constexpr QRectF wholeSlide(0, 0, 1, 1);

QPointF placed(QPointF shares, QSizeF slide) {
    return {shares.x() * slide.width(), shares.y() * slide.height()};
}

double distance(QPointF point, QPointF from, QPointF to) {
    const QPointF way = to - from;
    const double squared = QPointF::dotProduct(way, way);
    const double along = squared > 0 ? QPointF::dotProduct(point - from, way) / squared : 0;
    return QLineF(point, from + std::clamp(along, 0.0, 1.0) * way).length();
}

// The line curves from the middle of each step to the middle of the next. Only the pieces near
// `area` are given, so that a long scribble is as quick to go on with as a short one.
QPainterPath piecesNear(const QPolygonF &points, QSizeF slide, const QRectF &area) {
    QPainterPath path;
    const auto at = [&](qsizetype index) {
        return placed(points[std::clamp<qsizetype>(index, 0, points.size() - 1)], slide);
    };
    bool joined = false;
    for (qsizetype index = 0; index < points.size(); ++index) {
        const QPointF bend = at(index);
        const QPointF from = (at(index - 1) + bend) / 2, to = (bend + at(index + 1)) / 2;
        const auto [left, right] = std::minmax({from.x(), bend.x(), to.x()});
        const auto [top, bottom] = std::minmax({from.y(), bend.y(), to.y()});
        const bool touches = QRectF(QPointF(left, top), QPointF(right, bottom))
                                 .adjusted(-Ink::reach, -Ink::reach, Ink::reach, Ink::reach)
                                 .intersects(area);
        if (touches && !joined)
            path.moveTo(from);
        if (touches)
            path.quadTo(bend, points.size() > 1 ? to : to + QPointF(0.1, 0)); // A tap is a dot.
        joined = touches;
    }
    return path;
}

} // namespace

void Ink::turnTo(int step) {
    if (step == m_step)
        return;
    const bool wasEmpty = isEmpty();
    m_step = step;
    m_earlier.clear();
    lift();
    if (!wasEmpty || !isEmpty())
        Q_EMIT changed(wholeSlide);
}

void Ink::press(Tool tool, QPointF point, QSizeF slide) {
    m_tool = tool;
    m_last = point;
    m_hasErased = false;
    if (tool != Tool::Eraser) {
        m_earlier << m_lines[m_step];
        m_lines[m_step] << Line{tool, {}};
    }
    drag(point, slide);
}

void Ink::drag(QPointF point, QSizeF slide) {
    if (m_tool == Tool::Eraser) {
        // A quick hand passes over lines between two events.
        const QLineF way(std::exchange(m_last, point), point);
        const int stops = 1 + int(way.length() / eraserRadius);
        for (int stop = 1; stop <= stops; ++stop)
            erase(way.pointAt(double(stop) / stops), slide);
    } else if (isPressed()) {
        QPolygonF &points = m_lines[m_step].last().points;
        if (!points.isEmpty() && QLineF(m_last, point).length() < 1.5) // That would only wobble.
            return;
        m_last = point;
        points << QPointF(point.x() / slide.width(), point.y() / slide.height());
        Q_EMIT changed(
            QPolygonF(points.last(std::min<qsizetype>(3, points.size()))).boundingRect());
    }
}

void Ink::erase(QPointF point, QSizeF slide) {
    const auto isHit = [&](const Line &line) {
        QPointF from = placed(line.points.first(), slide);
        return std::ranges::any_of(line.points, [&](QPointF shares) {
            const QPointF to = placed(shares, slide);
            return distance(point, std::exchange(from, to), to) < eraserRadius;
        });
    };
    QList<Line> &lines = m_lines[m_step];
    for (qsizetype index = lines.size() - 1; index >= 0; --index)
        if (isHit(lines.at(index))) {
            if (!std::exchange(m_hasErased, true))
                m_earlier << lines;
            Q_EMIT changed(lines.takeAt(index).points.boundingRect());
        }
}

void Ink::clear() {
    lift();
    if (isEmpty())
        return;
    m_earlier << m_lines.take(m_step);
    Q_EMIT changed(wholeSlide);
}

void Ink::undo() {
    lift();
    if (m_earlier.isEmpty())
        return;
    m_lines[m_step] = m_earlier.takeLast();
    Q_EMIT changed(wholeSlide);
}

void Ink::paint(QPainter &painter, QSizeF slide, const QRectF &area, bool onDark) const {
    const QColor red = onDark ? QColor(255, 105, 97) : QColor(222, 24, 24);
    const QColor yellow(255, 221, 0, onDark ? 80 : 100);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Line &line : m_lines.value(m_step)) {
        const bool isPen = line.tool == Tool::Pen;
        // As on paper, highlighted letters stay black.
        painter.setCompositionMode(isPen || onDark ? QPainter::CompositionMode_SourceOver
                                                   : QPainter::CompositionMode_Multiply);
        painter.strokePath(piecesNear(line.points, slide, area),
                           QPen(isPen ? red : yellow, isPen ? penWidth : highlighterWidth,
                                Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
}

} // namespace attention
