#include "ui/render/draw/seating.h"

#include "ui/render/draw/tokens.h"

#include <numbers>

namespace attention {
namespace {

using std::numbers::pi;

constexpr int mostSeats = 32, mostRoomy = 12;

// A rectangle just outside a circle, in a direction from its centre.
QRectF outside(QPointF centre, double radius, QPointF direction, QSizeF size) {
    const auto side = [](double part) { return std::clamp(2.2 * part, -1.0, 1.0) / 2; };
    return rectAround(
        centre + direction * radius +
            QPointF(side(direction.x()) * size.width(), side(direction.y()) * size.height()),
        size);
}

} // namespace

int Seating::capacity(const Sheet &sheet, const QRectF &area) {
    const double size = sheet.legible(13);
    const double ring = std::min(area.width(), area.height()) / 2 - 3.5 * size;
    return std::clamp(int(2 * pi * ring / (1.9 * size)), 4, mostSeats);
}

Seating::Seating(const Sheet &sheet, std::vector<Seat> given, const QRectF &area)
    : seats(std::move(given)), isCrowded(seats.size() > mostRoomy) {
    const auto count = double(seats.size());
    // The queries of cross-attention come last, and the keys face them from the top.
    const auto keys = double(std::ranges::count(seats, Axis::Keys, &Seat::axis));
    const double top = ((keys > 0 ? keys : count) - 1) / 2;
    for (std::size_t place = 0; place < seats.size(); ++place) {
        const double angle = 2 * pi * (double(place) - top) / count;
        seats[place].outward = {std::sin(angle), -std::cos(angle)};
    }
    fit(sheet, area);
    if (!isCrowded && hasOverlaps()) {
        isCrowded = true;
        fit(sheet, area);
    }
}

void Seating::fit(const Sheet &sheet, const QRectF &area) {
    Interval radii{8, std::max(9.0, std::min(area.width(), area.height()) / 2)};
    for (int halving = 0; halving < 7; ++halving) {
        radius = (radii.low + radii.high) / 2;
        const QRectF bounds = arrange(sheet);
        (bounds.width() <= area.width() && bounds.height() <= area.height() ? radii.low
                                                                            : radii.high) = radius;
    }
    radius = radii.low;
    centre = area.center() - arrange(sheet).center();
    for (Seat &seat : seats) {
        seat.body.translate(centre);
        seat.label.translate(centre);
        seat.plate += centre;
    }
}

QRectF Seating::arrange(const Sheet &sheet) {
    const double half = std::sin(pi / double(std::max<std::size_t>(seats.size(), 3)));
    plateRadius =
        radius * std::min(seats.size() <= 4 ? 0.27 : 0.17,
                          (seats.size() <= 4 || isCrowded ? 0.78 : 0.6) * half / (1 + half));
    nameSize = sheet.legible(isCrowded ? 13.5 : std::clamp(radius / 9.5, 16.0, 22.0));
    const double head = radius * std::min(0.2, 0.85 * half);
    QRectF bounds = rectAround({0, 0.012 * radius}, QSizeF(2.04, 2.04) * radius);
    for (Seat &seat : seats) {
        const QPointF out = seat.outward;
        const QString name = sheet.frame.label(seat.axis, seat.token);
        const bool face = hasFaces(sheet.scene, seat.axis);
        seat.plate = out * (0.93 * radius - plateRadius);
        if (!face && !isCrowded) {
            seat.body = outside({}, 1.04 * radius, out, chipSize(name, nameSize));
            bounds |= seat.body;
            continue;
        }
        const double own = face ? head : std::min(head, 7.0);
        seat.body = rectAround(out * (1.03 * radius + own), QSizeF(2, 2) * own);
        QSizeF size(std::min(textWidth(name.left(40), Face::Bold, 1), 9.0) * nameSize + 1,
                    1.2 * nameSize);
        seat.readsUpward = isCrowded && std::abs(out.x()) < 0.6;
        QPointF way = out;
        if (isCrowded) {
            way = seat.readsUpward ? QPointF(0, std::copysign(1, out.y()))
                                   : QPointF(std::copysign(1, out.x()), 0.3 * out.y());
        } else {
            size = {std::max(size.width(), seat.notes.width()),
                    size.height() + seat.notes.height()};
            if (seats.size() <= 4) // Height is scarcest at the top, and width at the sides.
                way = out.y() < -0.9 ? QPointF(1, 0) : QPointF(0, out.y() < -0.1 ? -1 : 1);
        }
        seat.label =
            outside(seat.body.center(), own + 5, way, seat.readsUpward ? size.transposed() : size);
        if (!isCrowded && seats.size() <= 4 && out.y() < -0.9)
            seat.label.translate(6, std::min(0.0, own - size.height() / 2 - 0.3 * own));
        else if (!isCrowded && seats.size() <= 4) // Clear of the table's rim.
            seat.label.translate(out.x() * std::max(0.0, size.width() / 2 - 2.5 * own), 0);
        bounds |= seat.body | seat.label;
    }
    return bounds;
}

bool Seating::hasOverlaps() const {
    for (const Seat &one : seats)
        for (const Seat &other : seats)
            if (&one != &other && (one.label.intersects(other.label) ||
                                   (one.label.isEmpty() && one.body.intersects(other.body))))
                return true;
    return false;
}

} // namespace attention
