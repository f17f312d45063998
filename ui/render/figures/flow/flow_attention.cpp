#include "ui/render/figures/flow/flow.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/teach/sentences.h"

#include <numeric>

namespace attention::figures {

// Keys turn down across the queries' lanes, and a score sits at each crossing.
void Flow::drawWires() {
    m_sheet.layer("flow/wires");
    const Faded faded(m_sheet, std::min(1.0, 2 * eased(m_sheet, Match)));
    const double end = m_at.band(m_at.queries.back()).high + 2, start = m_at.keyCells.high + 2;
    for (std::size_t place = 0; place < m_at.keys.size(); ++place) {
        const double x = m_at.crossing(place), y = m_at.keys[place].middle;
        const double bend = std::min(26.0, x - start);
        QPainterPath wire({start, y});
        wire.lineTo(x - bend, y);
        wire.quadTo(x, y, x, y + bend);
        wire.lineTo(x, end);
        stroke(wire, tint(Role::Key, 0.3), 5);
    }
    for (const Lane &lane : m_at.queries)
        m_sheet.box(m_at.rect({start, m_at.scores.high}, {lane.middle - 2.5, lane.middle + 2.5}),
                    tint(Role::Query, lane.token == m_listener ? 0.4 : 0.13));
    const double above = m_at.band(m_at.queries.front()).low - 6;
    const auto roomOf = [&](std::size_t place) {
        const double x = m_at.crossing(place), half = m_at.crossingPitch() / 2 - 1;
        return m_at.rect({x - half, x + half}, {above - m_at.keyBadge, above});
    };
    // Where words would be cut, a dot will do: its wire leads back to the name.
    const bool named =
        hasFaces(m_sheet.scene, Axis::Keys) || std::ranges::all_of(m_at.keys, [&](const Lane &key) {
            return textWidth(m_sheet.frame.label(Axis::Keys, key.token).left(40), Face::Bold,
                             m_sheet.options.smallestText) < roomOf(0).width() - 5;
        });
    for (std::size_t place = 0; place < m_at.keys.size(); ++place)
        if (const int key = m_at.keys[place].token; named)
            drawToken(Axis::Keys, key, roomOf(place));
        else
            drawDisc(m_sheet, roomOf(place).center(), 8, m_sheet.person(Axis::Keys, key));
}

void Flow::drawScores() {
    // Under the scores, as far as the values' heading and the weights' arrow allow.
    const Interval room{m_at.valueCells.high + 24, m_at.gate - 8};
    const double middle = std::midpoint(m_at.scores.low, m_at.scores.high);
    const double half = std::max(std::min(middle - room.low, room.high - middle), 50.0);
    const double end = std::min(middle + half, room.high);
    beginPart(Stage::Scores, {std::max(room.low, end - 2 * half), end}, m_at.before(m_at.values),
              Match);
    beginRows(Stage::Scores, m_at.queries);
    const double limit = colourScale(m_sheet, Stage::Scores, m_head).range.high;
    for (const Lane &lane : m_at.queries)
        for (std::size_t place = 0; place < m_at.keys.size(); ++place) {
            const double t = eased(m_sheet, Match, int(place), int(m_at.keys.size()));
            const Faded faded(m_sheet, t);
            drawScore({Stage::Scores, m_head, lane.token, m_at.keys[place].token},
                      m_at.turn.map(QPointF(m_at.crossing(place), lane.middle)), limit, t);
        }
}

// A dot's area is its score, on one scale for all. Below zero it is a ring, and if masked a cross.
void Flow::drawScore(const Cell &cell, QPointF centre, double limit, double t) {
    const double largest = std::min(m_at.crossingPitch(), m_at.queryPitch) / 2 - 0.5;
    const QRectF whole = rectAround(centre, QSizeF(2, 2) * largest);
    const bool followed = cell.row == m_listener, hidden = m_sheet.frame.isHidden(cell);
    outlineIfTraced(m_sheet, cell, whole);
    link(cell, whole);
    if (!m_sheet.scene.allows(cell.row, cell.column)) {
        const double reach = std::min(7.0, 0.5 * largest);
        for (const QPointF arm : {QPointF(reach, reach), QPointF(reach, -reach)})
            m_sheet.line(centre - arm, centre + arm, followed ? m_theme.ink : m_theme.hatch, 2);
        return;
    }
    const double value = hidden ? 0 : m_sheet.frame.snapshot().value(cell);
    const double radius =
        t * largest * (hidden ? 0.7 : std::sqrt(std::min(1.0, std::abs(value) / limit)));
    const TextStyle style{m_sheet.legible(0.9 * m_at.textSize), m_theme.ink, Face::Bold,
                          Qt::AlignHCenter};
    const bool hasNumber = followed && m_sheet.options.numbers;
    if (hasNumber) // The wires stop short of a number that is wider than its dot.
        m_sheet.box(rectAround(centre, QSizeF(1.9, 1.1) * style.size), m_theme.background, 5);
    if (radius > 0)
        drawDisc(m_sheet, centre, radius,
                 hidden ? m_theme.rule : tint(Role::Attention, followed ? 0.5 : 0.22));
    if (value < 0 && radius > 2.5)
        drawDisc(m_sheet, centre, radius - 2.5, m_theme.background);
    if (hasNumber)
        drawFitting(
            m_sheet,
            hidden ? QStringList{hiddenMark(m_sheet, cell)}
                   : QStringList{formatShown(value, 1), formatShown(value, 0)},
            rectAround(centre, {m_sheet.inColumns() ? m_at.queryPitch : m_at.crossingPitch() - 2,
                                2 * largest}),
            style);
}

void Flow::drawWeights() {
    beginPart(Stage::Weights, {m_at.weights.low - 24, m_at.weights.high + 22},
              m_at.before(m_at.queries), Share);
    m_sheet.layer("flow/weights");
    m_sheet.say(listeningSentence(m_sheet.frame, m_listener));
    const double t = eased(m_sheet, Share);
    for (const Lane &lane : m_at.queries) {
        const Faded faded(m_sheet, std::min(1.0, 3 * t) * (lane.token == m_listener ? 1 : 0.35));
        QPainterPath way({m_at.scores.high + 4, lane.middle});
        way.lineTo(m_at.weights.low - 5, lane.middle);
        drawArrow(way, way.elementAt(0), m_theme.muted);
        drawShares(lane, t);
    }
}

// One bar, cut into the keys' shares. The keys that are not on show have what is left.
void Flow::drawShares(const Lane &lane, double t) {
    const Cell row(Stage::Weights, m_head, lane.token);
    const QRectF whole = m_at.rect(m_at.weights, m_at.band(lane));
    TextStyle style{m_at.textSize, m_theme.muted, Face::Bold, Qt::AlignHCenter};
    m_sheet.box(whole, mix(m_theme.panel, m_theme.rule, 0.45), 3);
    link(row.at(lane.token, m_at.keys.front().token), whole);
    if (m_sheet.frame.isHidden(row)) {
        m_sheet.text(hiddenMark(m_sheet, row), whole, style);
        return;
    }
    double start = m_at.weights.low;
    for (const Lane &key : m_at.keys) {
        const Cell cell = row.at(lane.token, key.token);
        const double weight = m_sheet.frame.snapshot().value(cell);
        const double end = start + t * weight * (m_at.weights.high - m_at.weights.low);
        const QRectF rect = m_at.rect({start, std::max(start, end - 1.5)}, m_at.band(lane));
        start = end;
        if (rect.isEmpty())
            continue;
        m_sheet.box(rect, m_sheet.person(Axis::Keys, key.token), 3);
        style.colour = m_theme.inkOn(m_sheet.person(Axis::Keys, key.token));
        const QString text = formatPercent(weight);
        style.size = std::min({m_at.textSize, rect.height() / 1.1,
                               (rect.width() - 3) / textWidth(text, style.face, 1)});
        if (lane.token == m_listener && m_sheet.options.numbers && t == 1 &&
            style.size >= m_sheet.legible(0.7 * m_at.textSize))
            m_sheet.text(text, rect, style);
        outlineIfTraced(m_sheet, cell, rect);
        link(cell, rect);
    }
}

// The listener's shares come round to the values.
void Flow::drawWayToValues() {
    const double y = std::ranges::find(m_at.queries, m_listener, &Lane::token)->middle;
    const double x = m_at.weights.high + 18, turn = m_at.wayBack(), r = 8;
    QPainterPath way({m_at.weights.high + 4, y});
    way.lineTo(x - r, y);
    way.quadTo(x, y, x, y + r);
    way.lineTo(x, turn - r);
    way.quadTo(x, turn, x - r, turn);
    way.lineTo(m_at.gate + r, turn);
    way.quadTo(m_at.gate, turn, m_at.gate, turn + r);
    way.lineTo(m_at.gate, m_at.before(m_at.values).high - 1);
    drawArrow(way, {m_at.gate, turn + r}, m_theme.colour(Role::Attention));
}

// Each share lets that much of a value through. The keys that are not on show have one lane.
void Flow::drawBlend() {
    m_sheet.layer("flow/blend", Layer::Table);
    const double t = eased(m_sheet, Blend);
    const Faded faded(m_sheet, std::min(1.0, 3 * t));
    drawWayToValues();
    const Row weights = visibleWeights(m_sheet, m_listener);
    const double all = std::reduce(weights.begin(), weights.end());
    double others = all;
    std::vector<Lane> lanes = m_at.values;
    for (const Lane &lane : lanes)
        others -= weights[lane.token];
    if (m_at.others)
        lanes.push_back({Cell::all, *m_at.others});

    const bool turned = m_sheet.inColumns();
    const double size =
        m_sheet.legible(std::min(m_at.textSize, m_at.keyPitch / (turned ? 4.3 : 1.75)));
    const double whole = 0.92 * m_at.outputBreadth(), pill = (turned ? 3 : 1.3) * size;
    double edge = m_at.output.middle - whole * all / 2;
    for (const Lane &lane : lanes) {
        const bool isRest = lane.token == Cell::all;
        const bool isMasked = !isRest && !m_sheet.scene.allows(m_listener, lane.token);
        const Cell cell(Stage::Weights, m_head, m_listener, lane.token);
        const double weight = isRest ? std::max(0.0, others) : weights[lane.token],
                     width = whole * weight;
        const QRgb colour =
            isRest || isMasked ? m_theme.hatch : m_sheet.person(Axis::Keys, lane.token);
        const double half = std::min(0.25 * m_at.thickness, 10.0);
        m_sheet.box(
            m_at.rect({m_at.valueCells.high, m_at.gate}, {lane.middle - half, lane.middle + half}),
            isMasked ? m_theme.masked : tint(Role::Value, 0.22), 0, isMasked ? m_theme.hatch : 0);
        if (isRest) {
            const qint64 count = m_sheet.scene.keyCount() - std::ssize(m_at.values);
            drawFitting(m_sheet, {trn("%n {more|more}", count), QString("+%1").arg(count)},
                        m_at.rect({m_at.badges.low, m_at.valueCells.high}, m_at.band(lane)),
                        {m_at.textSize, m_theme.muted, Face::Regular, Qt::AlignHCenter});
        }
        const Curve curve = Curve::level(
            {m_at.gate, lane.middle},
            {std::midpoint(m_at.outputBadge.low, m_at.outputBadge.high), edge + width / 2});
        edge += width;
        if (width > 0)
            stroke(ribbon(curve, std::clamp(width, 1.5, pill), std::max(1.5, width), t),
                   mix(m_theme.background, colour, 0.88), 0);
        const QString factor = !m_sheet.options.numbers       ? QString()
                               : isMasked                     ? "0"
                               : m_sheet.frame.isHidden(cell) ? hiddenMark(m_sheet, cell)
                                                              : formatShown(weight, 2);
        const QString text = (turned ? "×" : "× ") + factor;
        const QPointF centre = m_at.turn.map(QPointF(m_at.gate, lane.middle));
        drawPill(m_sheet, text.trimmed(), centre, size, colour);
        if (!isRest)
            link(cell, rectAround(centre, pillSize(text, size)));
    }
}

void Flow::drawOutput() {
    beginPart(Stage::Output, {m_at.outputBadge.low - 8, m_at.outputCells.high},
              m_at.outputHeading(), Blend);
    beginRows(Stage::Output, {m_at.output});
    const Faded faded(m_sheet, std::max(0.0, 3 * eased(m_sheet, Blend) - 2));
    const double y = m_at.output.middle, half = 0.85 * m_at.thickness;
    const QRectF badge = m_at.rect(m_at.outputBadge, {y - half, y + half});
    if (hasFaces(m_sheet.scene, Axis::Queries)) {
        const double radius = std::min(badge.width(), badge.height()) / 2;
        drawDisc(m_sheet, badge.center(), radius + 2, m_theme.background);
        drawFace(m_sheet, badge.center(), radius, m_sheet.person(Axis::Queries, m_listener));
    } else {
        const QSizeF size = m_at.rect(m_at.outputBadge, {0, m_at.outputBreadth()}).size();
        m_sheet.box(rectAround(badge.center(), size), m_sheet.person(Axis::Queries, m_listener), 7);
        drawBadge(m_sheet, Axis::Queries, m_listener, badge, m_at.textSize);
    }
    linkToPage(Stage::Output, badge);
    drawRow(Stage::Output, m_at.output, m_at.outputCells);
}

} // namespace attention::figures
