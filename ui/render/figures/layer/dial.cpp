#include "ui/render/figures/layer/dial.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/ops/rope.h"
#include "ui/render/draw/shapes.h"

#include <QtMath>

#include <numbers>

namespace attention::figures {
namespace {

int widthOf(const Sheet &sheet) {
    return sheet.scene.keyWidth(sheet.frame.head());
}

} // namespace

std::vector<int> pairsOnShow(const Sheet &sheet, int most) {
    const int all = widthOf(sheet) / 2;
    std::vector<int> pairs = indicesOf({0, std::min(all, most)});
    const auto count = int(pairs.size());
    for (int &pair : pairs)
        pair = pair * all / count;
    return pairs;
}

double turnPerSeat(const Sheet &sheet, int pair) {
    return hasStage(sheet.scene, Stage::QRotated, sheet.frame.head())
               ? ops::Rope::frequency(sheet.scene.options, widthOf(sheet), pair)
               : 0;
}

QPointF pairOf(const Sheet &sheet, const Row &row, int pair, double angle) {
    const auto [x, y] = ops::Rope::columnsOf(sheet.scene.options, widthOf(sheet), pair);
    return QTransform().rotateRadians(angle).map(QPointF(row[x], row[y]));
}

QStringList pairNames(const Sheet &sheet, int pair) {
    const auto [x, y] = ops::Rope::columnsOf(sheet.scene.options, widthOf(sheet), pair);
    return {
        (sheet.inColumns() ? tr("rows %1 and %2") : tr("columns %1 and %2")).arg(x + 1).arg(y + 1),
        QString("%1, %2").arg(x + 1).arg(y + 1)};
}

QString degrees(double radians) {
    const double angle = qRadiansToDegrees(radians);
    return formatTrimmed(angle, angle >= 10 ? 0 : angle >= 1 ? 1 : 2) + u'°';
}

double lengthOf(QPointF pair) {
    return std::hypot(pair.x(), pair.y());
}

double rimFor(Sheet &sheet, double longest) {
    const double fresh = longest > 0 ? 1.06 * longest : 1;
    return std::max(sheet.steady("dial", [&] { return Interval{0, fresh}; }).high, longest);
}

Stage unturned(const Sheet &sheet, Stage met) {
    return met == Stage::QRotated || met == Stage::KRotated ? sheet.operandOf(met, 0) : met;
}

QPointF Dial::map(QPointF pair) const {
    return centre + QPointF(pair.x() / longest, -pair.y() / longest) * radius;
}

void Dial::drawFace() const {
    QPainterPath rim;
    rim.addEllipse(centre, radius, radius);
    sheet.stroke(rim, sheet.theme.hatch, 1.2);
    for (const QSizeF axis : {QSizeF(2 * radius, 1), QSizeF(1, 2 * radius)})
        sheet.box(rectAround(centre, axis), sheet.theme.rule);
}

void Dial::drawArrow(QPointF pair, QRgb colour, double width) const {
    QPainterPath shaft(centre);
    shaft.lineTo(map(pair));
    drawArrowAlong(sheet, shaft, centre, colour, width);
}

void Dial::drawGhost(QPointF pair, QRgb colour) const {
    sheet.line(centre, map(pair), withAlpha(colour, 0.55), 1.6, true);
    drawDisc(sheet, map(pair), 2.5, withAlpha(colour, 0.55));
}

// More than a whole turn winds outwards, so that it is not taken for less.
void Dial::drawArc(QPointF from, double angle, double share, QRgb colour, double width) const {
    if (std::abs(angle) < 0.01)
        return;
    constexpr double turn = 2 * std::numbers::pi;
    angle = angle > 3 * turn ? 2 * turn + std::fmod(angle, turn) : angle;
    const double start = std::atan2(from.y(), from.x()), growth = angle > turn ? 0.09 / turn : 0;
    const int steps = 2 + int(std::abs(angle) * 8);
    QPolygonF points;
    for (int step = 0; step <= steps; ++step) {
        const double part = angle * step / steps;
        points << centre + QPointF(std::cos(start + part), -std::sin(start + part)) * radius *
                               (share + growth * part);
    }
    QPainterPath arc;
    arc.addPolygon(points);
    sheet.stroke(arc, colour, width);
}

} // namespace attention::figures
