#include "ui/render/draw/point_labels.h"

#include <numbers>
#include <numeric>

namespace attention {
namespace {

constexpr double besideGap = 10; // From a mark's tip to a name that needs no leader.
constexpr int directions = 16;

double lengthOf(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

QPointF nearestIn(const QRectF &rect, QPointF point) {
    return {std::max(rect.left(), std::min(point.x(), rect.right())),
            std::max(rect.top(), std::min(point.y(), rect.bottom()))};
}

double distance(QPointF point, const QRectF &rect) {
    return lengthOf(point - nearestIn(rect, point));
}

double distance(QPointF point, const QLineF &line) {
    const QPointF along = line.p2() - line.p1();
    const double square = QPointF::dotProduct(along, along);
    const double share = square > 0 ? QPointF::dotProduct(point - line.p1(), along) / square : 0;
    return lengthOf(point - line.pointAt(std::clamp(share, 0.0, 1.0)));
}

bool crosses(const QLineF &line, const QLineF &other) {
    return line.intersects(other) == QLineF::BoundedIntersection;
}

bool crosses(const QLineF &line, const QRectF &rect) {
    return crosses(line, QLineF(rect.topLeft(), rect.bottomRight())) ||
           crosses(line, QLineF(rect.topRight(), rect.bottomLeft()));
}

double distance(const QLineF &line, const QRectF &rect) {
    if (crosses(line, rect))
        return 0;
    return std::min({distance(line.p1(), rect), distance(line.p2(), rect),
                     distance(rect.topLeft(), line), distance(rect.topRight(), line),
                     distance(rect.bottomLeft(), line), distance(rect.bottomRight(), line)});
}

} // namespace

void PointLabels::add(const QLineF &mark, const QString &text, QRgb colour, Face face) {
    const double size = m_sheet.legible(14);
    const double width = std::min(textWidth(text.left(80), face, size) + 1, m_within.width());
    m_names.push_back({mark, text, {size, colour, face}, {width, 1.2 * size}});
}

std::optional<QLineF> PointLabels::leaderFor(const Name &name, const QRectF &rect) const {
    const QPointF tip = name.mark.p2();
    const double own = distance(tip, rect);
    const auto rivals = [&](const Name &other) {
        return other.mark != name.mark && distance(other.mark, rect) < own + 5;
    };
    if (own <= besideGap + 2 && std::none_of(m_names.begin(), m_names.end(), rivals))
        return std::nullopt;
    return QLineF(tip, nearestIn(rect.adjusted(-1, 0, 1, 0), tip));
}

// In units of distance from the mark. Adding stops once the cost has passed `bound`.
double PointLabels::costOf(const Name &name, const QRectF &rect, double bound) const {
    double cost = distance(name.mark.p2(), rect);
    for (const Name &other : m_names) {
        if (const QRectF both = other.rect & rect.adjusted(-4, 0, 4, 0); !both.isEmpty())
            cost += 5000 + both.width() * both.height();
        cost += distance(other.mark.p2(), rect) < besideGap - 1 ? 1000 : 0;
    }
    if (cost >= bound)
        return cost;
    for (const QLineF &line : m_lines)
        cost += crosses(line, rect) ? 90 : 0;
    for (const Name &other : m_names)
        cost += (crosses(other.mark, rect) ? 200 : 0) +
                (other.leader && crosses(*other.leader, rect) ? 600 : 0);
    const std::optional<QLineF> leader = cost < bound ? leaderFor(name, rect) : std::nullopt;
    if (!leader)
        return cost;
    const double length = leader->length();
    cost += length < 2 * besideGap ? 50 : 20; // A stub is easily missed.
    for (const Name &other : m_names) {
        cost += (!other.rect.isEmpty() && crosses(*leader, other.rect) ? 600 : 0) +
                (other.leader && crosses(*leader, *other.leader) ? 250 : 0);
        // A leader should not pass another tip, nor end beside one.
        if (other.mark.p2() != name.mark.p2())
            cost += (distance(other.mark.p2(), *leader) < 7 ? 150 : 0) +
                    (crosses(*leader, other.mark) ? 15 : 0) +
                    (distance(other.mark.p2(), rect) < std::min(length, 2 * besideGap) ? 150 : 0) +
                    (distance(other.mark.p2(), rect) < 2 * besideGap ? 40 : 0);
    }
    for (const QLineF &line : m_lines) // Nor should it be lost along a line.
        if (distance(leader->center(), line) < 0.2 * length && distance(leader->p1(), line) < 9)
            cost += 80;
    return cost;
}

// Gives the name the cheapest place that is left, and returns its cost.
double PointLabels::place(Name &name) {
    const QRectF corners = m_within.adjusted(0, 0, -name.size.width(), -name.size.height());
    QRectF best;
    double lowest = HUGE_VAL;
    for (double gap : {besideGap, 24.0, 42.0, 64.0, 90.0, 120.0, 160.0, 210.0})
        for (int turn = 0; turn < directions && gap < lowest; ++turn) {
            const double angle = 2 * std::numbers::pi * turn / directions;
            const QPointF way(std::cos(angle), -std::sin(angle));
            // The side or corner of the name that faces the mark is `gap` away from it.
            const auto side = [](double part) { return part > 0.1 ? 0 : part < -0.1 ? 1 : 0.5; };
            const QPointF corner =
                name.mark.p2() + gap * way -
                QPointF(side(way.x()) * name.size.width(), side(way.y()) * name.size.height());
            const QRectF rect(nearestIn(corners, corner), name.size);
            // Of places that are as good, the first wins, whatever the rounding.
            if (const double cost = costOf(name, rect, lowest); cost < lowest - 0.01) {
                lowest = cost;
                best = rect;
            }
        }
    name.rect = best;
    name.leader = leaderFor(name, best);
    return lowest;
}

QList<QRectF> PointLabels::draw() {
    // An early name can shut in a later one's mark. Then the worst off is placed first instead.
    const std::vector<Name> unplaced = m_names;
    std::vector<Name> best = m_names;
    std::vector<int> order(m_names.size());
    std::iota(order.begin(), order.end(), 0);
    double lowest = HUGE_VAL;
    for (int attempt = 0; attempt < 4 && !order.empty(); ++attempt) {
        m_names = unplaced;
        std::vector<double> costs;
        costs.reserve(order.size());
        for (int index : order)
            costs.push_back(place(m_names[index]));
        if (const double total = std::reduce(costs.begin(), costs.end()); total < lowest) {
            lowest = total;
            best = m_names;
        }
        const auto worst = std::max_element(costs.begin(), costs.end()) - costs.begin();
        if (worst == 0 || costs[worst] < 250)
            break;
        std::rotate(order.begin(), order.begin() + worst, order.begin() + worst + 1);
    }
    QList<QRectF> places;
    for (const Name &name : best) {
        if (name.leader)
            m_sheet.line(name.leader->p1(), name.leader->p2(), m_sheet.theme.muted, 0.9);
        m_sheet.box(name.rect.adjusted(-1, 0, 1, 0), withAlpha(m_sheet.theme.background, 0.72), 3);
        m_sheet.text(name.text, name.rect, name.style);
        places << name.rect;
    }
    return places;
}

} // namespace attention
