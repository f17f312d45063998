#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/graph/single_rows.h"
#include "core/ops/alibi.h"
#include "ui/render/draw/loose_grid.h"
#include "ui/render/draw/room.h"
#include "ui/render/figures/layer/dial.h"

#include <numbers>

namespace attention::figures {
namespace {

constexpr int seatsMoved = 3, mostTokens = 6;

// The bias that tells of places, in a scene that does not turn its queries and keys.
std::optional<Stage> biasOnShow(const Scene &scene, int head) {
    for (const Stage stage : {Stage::Alibi, Stage::ScoreBias})
        if (hasStage(scene, stage, head) && !isRotary(scene.options.positions))
            return stage;
    return std::nullopt;
}

// The first beat seats everyone, and each of the others moves them along by one seat.
class SeatsPicture {
public:
    explicit SeatsPicture(Sheet &sheet)
        : m_sheet(sheet), m_theme(sheet.theme), m_scene(sheet.scene), m_head(sheet.frame.head()),
          m_listener(listenerOf(sheet)), m_size(sheet.legible(15)), m_seated(eased(sheet, 0)),
          m_stage(biasOnShow(m_scene, m_head) ? Stage::Scaled : Stage::Scores, m_head) {
        for (int seat = 1; seat <= seatsMoved; ++seat)
            m_moved += eased(sheet, seat);
    }

    void draw(QRectF area) {
        const QRectF beside = takeSide(m_sheet, area, Qt::RightEdge,
                                       std::clamp(0.31 * area.width(), 240.0, 380.0), 22);
        chooseTokens(m_sheet.isNarrow() ? QSizeF(beside.width(), 420) : beside.size());
        // The same scene, computed again at the new seats.
        Scene moved = m_scene;
        moved.options.firstPosition += qRound(m_moved);
        failureOf([&] { m_after.emplace(std::move(moved), &m_sheet.frame.snapshot()); });

        area = roomBelow(m_sheet, area,
                         (isApart() ? 32 : 0) + (m_stage.stage == Stage::Scaled ? 230 : 300));
        drawSeats(takeTop(area, isApart() ? 112 : 80));
        takeTop(area, 6);
        if (m_stage.stage == Stage::Scaled)
            drawBiases(area);
        else
            drawDials(area);
        drawScores(
            roomBelow(m_sheet, beside, 124 + 48.0 * std::max(m_queries.count, m_keys.count)));
    }

private:
    // True if the queries do not sit where their keys do.
    bool isApart() const { return m_scene.context || m_scene.options.queryOffset != 0; }
    const Snapshot &after() const { return m_after ? *m_after : m_sheet.frame.snapshot(); }

    void chooseTokens(QSizeF room) {
        const auto choose = [&](int count) {
            m_queries = around(m_listener, count, m_scene.queryCount());
            m_keys =
                around(std::min(m_listener + m_scene.options.queryOffset, m_scene.keyCount() - 1),
                       count, m_scene.keyCount());
            m_badge = std::min(m_sheet.inColumns()
                                   ? badgeWidth(m_sheet, Axis::Keys, m_keys, m_size)
                                   : badgeWidth(m_sheet, Axis::Queries, m_queries, m_size),
                               0.42 * room.width());
        };
        choose(mostTokens);
        choose(std::clamp(int(std::min((room.width() - m_badge) / (3 * m_size),
                                       (room.height() / 2 - 62) / (1.35 * m_size))),
                          1, mostTokens));
    }

    double xOfSeat(double place) const { // `place` counts from the first key on show.
        return m_seats.left() + (place + 0.5) * m_seats.width() / (m_keys.count + seatsMoved);
    }

    void drawSeats(const QRectF &room) {
        m_sheet.layer("rope/seats");
        const int count = m_keys.count + seatsMoved,
                  first = m_scene.positionOf(false, m_keys.first);
        m_seats = room;
        const double pitch = room.width() / count, floor = room.bottom() - 22;
        const double half = std::min(30.0, pitch / 2 - 3);
        for (int place = 0; place < count; ++place) {
            const double x = xOfSeat(place);
            const QRgb wood = mix(m_theme.background, m_theme.muted, 0.4);
            m_sheet.box({x - half, floor - 14, 2 * half, 6}, wood, 3);
            for (const double leg : {x - half + 4, x + half - 8})
                m_sheet.box({leg, floor - 9, 4, 9}, wood);
            const QString number = QString::number(first + place);
            drawFitting(m_sheet,
                        {pitch > 4.2 * m_size && first < 90 ? tr("seat %1").arg(number) : number},
                        {x - pitch / 2 + 1, floor + 1, pitch - 2, 20}, quietStyle(m_sheet));
        }
        m_sheet.layer("rope/guests");
        m_sheet.say(
            tr("%1 is in seat %2.")
                .arg(m_sheet.frame.label(Axis::Queries, m_listener),
                     QString::number(m_scene.positionOf(true, m_listener) + qRound(m_moved))));
        const Faded faded(m_sheet, std::lerp(0.3, 1, m_seated));
        const double hop = 7 * std::abs(std::sin(std::numbers::pi * m_moved));
        const auto seat = [&](Axis axis, int token, double place, double height) {
            const QRectF rect =
                rectAround({xOfSeat(place + m_moved), floor - height - hop}, {pitch - 3, 36});
            if (hasFaces(m_scene, axis))
                drawFace(m_sheet, rect.center(), std::min(18.0, rect.width() / 2),
                         m_sheet.person(axis, token));
            else
                drawMarker(m_sheet, axis, token, rect, m_size);
            if (canonicalAxis(m_scene, axis) == Axis::Queries)
                m_sheet.hotspot({rect, m_sheet.frame.label(axis, token), Hotspot::Select,
                                 m_stage.at(token, m_keys.first)});
        };
        for (const int key : indicesOf(m_keys))
            seat(Axis::Keys, key, key - m_keys.first, 33);
        if (const int key = m_listener + m_scene.options.queryOffset;
            isApart() && m_keys.contains(key))
            seat(Axis::Queries, m_listener, key - m_keys.first, 68);
    }

    struct Arrow {
        Cell source; // Its row of Q or K.
        Row start, now;
        int position;
        QRgb colour;

        bool isQuery() const { return stageInfo(source.stage).role == Role::Query; }
    };

    // The listener's query comes first, unless it is hidden.
    std::vector<Arrow> arrows() const {
        std::vector<Arrow> all;
        const auto add = [&](Stage met, int token, QRgb colour) {
            const Stage plain = unturned(m_sheet, met);
            const Cell source(plain, m_head, token);
            if (!m_sheet.frame.isHidden({met, m_head, token}))
                all.push_back({source, m_sheet.frame.snapshot().row(m_sheet.node(plain), token),
                               after().row(after().graph()[source], token),
                               m_scene.positionOf(met == queriesMet(m_sheet), token), colour});
        };
        add(queriesMet(m_sheet), m_listener, m_theme.ink);
        for (const int key : indicesOf(m_keys))
            add(keysMet(m_sheet), key, m_sheet.person(Axis::Keys, key));
        return all;
    }

    void drawDials(QRectF area) {
        m_sheet.layer("rope/legend");
        const QString name = isolated(m_sheet.frame.label(Axis::Queries, m_listener));
        const std::vector<int> pairs =
            pairsOnShow(m_sheet, std::max(1, int(area.width() / (area.width() > 600 ? 280 : 190))));
        const int all = m_scene.keyWidth(m_head) / 2;
        const QString some = std::ssize(pairs) < all
                                 ? ' ' + trn("%1 of %n {pair|pairs}.", all).arg(pairs.size())
                                 : QString();
        drawFitting(
            m_sheet,
            all == 0
                ? QStringList{tr("A query of one number has no pair to turn.")}
                : QStringList{tr("The bold arrow is %1’s query. The others are keys.").arg(name) +
                                  some,
                              tr("Bold: the query. Coloured: keys.") + some},
            takeBottom(area, 22), quietStyle(m_sheet));
        const std::vector<Arrow> shown = arrows();
        double longest = 0;
        for (const Arrow &arrow : shown)
            for (const int pair : pairs)
                longest = std::max({longest, lengthOf(pairOf(m_sheet, arrow.start, pair)),
                                    lengthOf(pairOf(m_sheet, arrow.now, pair))});
        const double pitch = area.width() / double(std::max<std::size_t>(1, pairs.size()));
        for (const int pair : pairs) {
            m_sheet.layer(QString("rope/pair%1").arg(pair));
            QRectF room = takeLeft(area, pitch).adjusted(4, 0, -4, -2);
            const double radius = std::max(8.0, std::min(room.width(), room.height() - 46) / 2 - 2);
            takeTop(room, (room.height() - 2 * radius - 46) / 2);
            drawFitting(m_sheet, pairNames(m_sheet, pair), takeTop(room, 22),
                        boldStyle(m_sheet, Role::Neutral));
            const double turn = turnPerSeat(m_sheet, pair);
            const bool isShifted = m_scene.options.positions == Positions::Sinusoidal;
            drawFitting(m_sheet,
                        {turn > 0    ? tr("turn %1 a seat").arg(degrees(turn))
                         : isShifted ? tr("shifted by the pattern")
                                     : tr("do not turn")},
                        takeTop(room, 20), quietStyle(m_sheet));
            drawDial({m_sheet,
                      {room.center().x(), room.top() + radius + 4},
                      radius,
                      rimFor(m_sheet, longest) * 1.08},
                     pair, shown);
        }
    }

    // An arc joins the query to each key. Moving along turns the arcs, and changes none.
    void drawDial(const Dial &dial, int pair, const std::vector<Arrow> &shown) {
        dial.drawFace();
        m_sheet.layer(QString("rope/pair%1/arrows").arg(pair));
        const double turn = turnPerSeat(m_sheet, pair);
        const auto pointOf = [&](const Arrow &arrow) {
            return pairOf(m_sheet, arrow.now, pair, turn * (m_seated * arrow.position + m_moved));
        };
        const bool hasQuery = !shown.empty() && shown.front().isQuery();
        double share = 0.16;
        for (const Arrow &arrow : shown) {
            if (m_moved > 0 || m_seated < 1)
                dial.drawGhost(
                    pairOf(m_sheet, arrow.start, pair, m_moved > 0 ? turn * arrow.position : 0),
                    arrow.colour);
            if (!hasQuery || arrow.isQuery())
                continue;
            const QPointF query = pointOf(shown.front()), key = pointOf(arrow);
            share += 0.3 / m_keys.count;
            if (lengthOf(query) > 0 && lengthOf(key) > 0)
                dial.drawArc(
                    query,
                    std::remainder(std::atan2(key.y(), key.x()) - std::atan2(query.y(), query.x()),
                                   2 * std::numbers::pi),
                    share, withAlpha(arrow.colour, 0.6), 3);
        }
        for (const Arrow &arrow : shown)
            dial.drawArrow(pointOf(arrow), arrow.colour, arrow.isQuery() ? 5.5 : 3);
        // Each key's badge stands beyond its tip, or as far round the dial as others push it.
        QList<QRectF> taken;
        for (const Arrow &arrow : shown) {
            if (arrow.isQuery())
                continue;
            QLineF shaft(dial.centre, dial.map(pointOf(arrow)));
            shaft.setLength(std::min(shaft.length() + 13, dial.radius - 11));
            QRectF rect = rectAround(shaft.p2(), {24, 24});
            const auto isFree = [&] {
                return std::ranges::none_of(
                    taken, [&](const QRectF &other) { return other.intersects(rect); });
            };
            for (int step = 1; step <= 16 && !isFree(); ++step) {
                shaft.setAngle(shaft.angle() + (step % 2 == 0 ? -4 : 4) * step);
                rect.moveCenter(shaft.p2());
            }
            if (isFree())
                drawMarker(m_sheet, Axis::Keys, arrow.source.row, rect, m_size);
            taken << rect;
            linkTo(m_sheet, m_stage.at(m_listener, arrow.source.row), rect);
        }
    }

    // At each seat stands or hangs what the listener's bias adds to that key's score.
    void drawBiases(QRectF area) {
        m_sheet.layer("rope/slope");
        const Cell biases(*biasOnShow(m_scene, m_head), m_head, m_listener);
        const bool isAlibi = biases.stage == Stage::Alibi;
        const QString name = isolated(m_sheet.frame.label(Axis::Queries, m_listener)),
                      slope = formatTrimmed(ops::Alibi::slope(m_scene, m_head), 4);
        drawFitting(
            m_sheet,
            isAlibi
                ? QStringList{tr("Each seat away from %1 takes %2 off the score.").arg(name, slope),
                              tr("Each seat away takes off %1.").arg(slope)}
                : QStringList{tr("What this head adds to each score of %1.").arg(name),
                              tr("Added to each score")},
            takeBottom(area, 26), quietStyle(m_sheet));
        const auto heightOf = [&](int key) {
            const Cell cell = biases.at(m_listener, key);
            return m_sheet.frame.isHidden(cell) ? 0 : m_sheet.frame.snapshot().value(cell);
        };
        Interval range{0, 0};
        for (const int key : indicesOf(m_keys))
            range = {std::min(range.low, heightOf(key)), std::max(range.high, heightOf(key))};
        // The full height stands for at least 1, so that a gentle slope looks gentle.
        const double pitch = xOfSeat(1) - xOfSeat(0),
                     unit = (area.height() - 54) / std::max(range.high - range.low, 1.0),
                     level = area.top() + 5 + range.high * unit;
        m_sheet.box({area.left(), level - 1, area.width(), 1}, m_theme.muted);
        for (const int key : indicesOf(m_keys)) {
            const Cell cell = biases.at(m_listener, key);
            const bool isHidden = m_sheet.frame.isHidden(cell);
            const double value = heightOf(key);
            const QRectF bar = QRectF(xOfSeat(key - m_keys.first + m_moved) - 0.3 * pitch, level,
                                      0.6 * pitch, -m_seated * unit * value)
                                   .normalized();
            m_sheet.box(bar, m_sheet.person(Axis::Keys, key), 3);
            const QRectF label(bar.center().x() - pitch / 2, bar.bottom() + 3, pitch, 22);
            if (m_sheet.options.numbers)
                drawFitting(m_sheet,
                            isHidden ? QStringList{hiddenMark(m_sheet, cell)}
                                     : QStringList{formatTrimmed(value, 4), formatTrimmed(value, 3),
                                                   formatTrimmed(value, 1)},
                            label, {m_size, m_theme.ink, Face::Digits, Qt::AlignHCenter});
            outlineIfTraced(m_sheet, cell, bar | label);
            linkTo(m_sheet, cell, bar | label);
        }
    }

    void drawScores(QRectF area) {
        const int decimals = m_sheet.frame.view().decimals, seats = qRound(m_moved);
        std::array<QMap<int, Row>, 2> rows;
        bool isKnown = m_after.has_value(), isSame = true;
        for (const int query : indicesOf(m_queries)) {
            rows[0][query] = scoresOf(m_sheet.frame.snapshot(), m_stage.at(query), m_keys);
            rows[1][query] = scoresOf(after(), m_stage.at(query), m_keys);
            isKnown = isKnown && !m_sheet.frame.isHidden(m_stage.at(query));
            for (const int key : indicesOf(m_keys))
                isSame = isSame && std::abs(rows[0][query][key] - rows[1][query][key]) <=
                                       0.5 * std::pow(0.1, decimals);
        }
        const QString moved =
            seats == 0 ? tr("After the move") : trn("%n {seat|seats} along", seats);
        const QStringList titles{stageTitle(m_stage.stage), seats == 0 || !isKnown ? moved
                                                            : isSame
                                                                ? tr("%1: the same").arg(moved)
                                                                : tr("%1: changed").arg(moved)};
        const int down = m_sheet.inColumns() ? m_keys.count : m_queries.count;
        const double height = std::min(area.height() / 2, 70 + 52.0 * down);
        takeTop(area, area.height() / 2 - height);
        for (int index = 0; index < 2; ++index) {
            m_sheet.layer(QString("rope/scores%1").arg(index));
            const bool isThere = index == 0 ? m_seated == 1 : seats > 0 && m_after;
            QRectF room = takeTop(area, height).adjusted(0, 0, 0, -7);
            drawFitting(m_sheet, {titles[index], moved}, takeTop(room, 25),
                        boldStyle(m_sheet, Role::Attention));
            LooseGrid grid(m_sheet, m_stage, m_queries, m_keys, room.adjusted(m_badge, 29, 0, 0),
                           std::clamp(0.42 * (height - 60) / down, m_size, std::max(m_size, 19.0)));
            grid.drawTokens(!m_sheet.inColumns(), m_badge);
            grid.drawTokens(m_sheet.inColumns(), 29);
            for (const int query : indicesOf(m_queries))
                if (isThere)
                    grid.drawRow(query, {.values = index == 0 ? nullptr : &rows[1][query]});
                else
                    grid.drawBlank(query);
            if (isThere)
                m_sheet.say(titles[index] + ". " +
                            spokenRows(
                                m_sheet, m_stage, indicesOf(m_queries),
                                [&](int query) { return rows[index][query]; }, m_keys));
        }
    }

    Sheet &m_sheet;
    const Theme &m_theme;
    const Scene &m_scene;
    int m_head, m_listener;
    double m_size, m_seated, m_moved = 0, m_badge = 0;
    Cell m_stage;
    Span m_queries, m_keys;
    QRectF m_seats;
    std::optional<Snapshot> m_after; // None if the numbers overflow there.
};

QString proseWithBias(const Scene &scene) {
    if (biasOnShow(scene, 0) == Stage::ScoreBias)
        return tr("Each bar is what the head adds to a key’s score. Everyone moves along by three "
                  "seats, and takes their biases with them.");
    if (scene.model && scene.options.positions == Positions::None)
        return tr("Here the tokens move along with the numbers that they have. The model itself "
                  "would read the moved text afresh.");
    return scene.options.positions == Positions::Alibi
               ? tr("Each bar is what a key’s distance takes off its score. Everyone moves along "
                    "by three seats, and the scores are computed again.")
               : QString();
}

QString summaryWithoutPositions(const Scene &scene, int head) {
    if (hasStage(scene, Stage::ScoreBias, head))
        return scene.model
                   ? tr("Nothing is turned. Each head has learnt a bias for each distance, "
                        "which moving along does not change.")
                   : tr("Nothing is turned. Only the bias of each pair can say who sits where.");
    if (!scene.model)
        return tr("This scene has no positions: nothing in a score says who sits where.");
    // The model's own layer tells, since the user may have switched its positions off.
    if (const SharedScene &given = scene.model->given;
        !given || given->options.positions != Positions::None || !given->heads[0].scoreBias.empty())
        return tr("This layer now adds nothing about places. Any that its tokens know of, they "
                  "bring with them.");
    return scene.context ? tr("Cross-attention has no positions. Its tokens bring what the earlier "
                              "steps made of their places.")
                         : tr("This model adds a learnt pattern for each place before its first "
                              "layer, so the places are already in X.");
}

QString summary(const Sheet &sheet) {
    switch (sheet.scene.options.positions) {
    case Positions::None:
        return summaryWithoutPositions(sheet.scene, sheet.frame.head());
    case Positions::Sinusoidal:
        return tr("A pattern for each seat is added to the tokens, so a score can depend on the "
                  "seats themselves.");
    case Positions::Alibi:
        return tr("ALiBi turns nothing. It lowers each score by the distance, which moving along "
                  "does not change.");
    default:
        return tr("Every arrow of a pair turns alike, so the angles between them stay, and with "
                  "them the scores.");
    }
}

} // namespace

QList<FigureInfo> ropePage() {
    return {
        {.name = "page:rope",
         .title = tr("Who sits where?"),
         .tab = tr("Move along"),
         .brief = tr("Positions"),
         .applies = needs(Stage::Scores),
         .offer = {tr("Turn queries and keys by their seats (RoPE)"),
                   [](const Scene &scene) {
                       return scene.options.positions == Positions::None && !scene.model;
                   },
                   [](Scene &scene) { scene.options.positions = Positions::Rope; }},
         .prose = tr("Two numbers of a query or a key make an arrow. Everyone moves along by three "
                     "seats, and the scores are computed again."),
         .otherProse = proseWithBias,
         .summary = summary,
         .beats = {tr("Everyone takes a seat"), tr("They move along by one seat"),
                   tr("By two seats"), tr("By three seats")},
         .draw = [](Sheet &sheet, const QRectF &area) { SeatsPicture(sheet).draw(area); }}};
}

} // namespace attention::figures
