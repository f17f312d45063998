#include "ui/render/draw/round_table.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/ranking.h"
#include "core/scene/wording.h"
#include "core/teach/explain.h"
#include "core/teach/sentences.h"
#include "ui/render/draw/seating.h"
#include "ui/render/draw/tokens.h"

#include <numbers>

namespace attention {
namespace {

constexpr int seatsOfALargeScene = 10, faintRibbonsOfACrowd = 8;
constexpr double thinnestRibbon = 1;

class RoundTable {
public:
    RoundTable(Sheet &sheet, const QRectF &area, bool notes)
        : m_sheet(sheet), m_theme(sheet.theme), m_head(sheet.frame.head()),
          m_listener(listener(sheet)), m_seating(sheet, guests(area, notes), area) {
        for (const Seat &seat : m_seating.seats) {
            if (seat.axis == Axis::Queries)
                m_listeners.push_back({&seat, visibleWeights(sheet, seat.token)});
            if (seat.axis == Axis::Keys || !sheet.scene.context)
                m_speakers.push_back(&seat);
        }
        // The listener that is followed is drawn last, over the others.
        std::ranges::stable_partition(
            m_listeners, [this](const Listener &one) { return one.seat->token != m_listener; });
    }

    void draw() {
        drawTop();
        const double least = leastFaintWeight();
        for (const Listener &listener : m_listeners)
            drawRibbons(listener, least);
        for (const Listener &listener : m_listeners)
            drawPlate(listener);
        for (const Seat &seat : m_seating.seats)
            drawSeat(seat);
        drawShares(m_listeners.back());
    }

private:
    struct Listener {
        const Seat *seat;
        Row weights;
    };

    // Pointing at a row of a heatmap turns the table to it.
    static int listener(const Sheet &sheet) {
        const auto &hover = sheet.options.hover;
        const bool points = hover && stageInfo(hover->stage).rows == Axis::Queries &&
                            hover->row < sheet.scene.queryCount();
        return points ? hover->row : listenerOf(sheet);
    }

    // Everyone, if they fit; or else the listener and those it hears most.
    std::vector<Seat> guests(const QRectF &area, bool notes) {
        const Scene &scene = m_sheet.scene;
        const int room = Seating::capacity(m_sheet, area);
        const bool all = scene.queryCount() + (scene.context ? scene.keyCount() : 0) <= room;
        Row wanted = visibleWeights(m_sheet, m_listener);
        if (!scene.context)
            wanted[m_listener] = 2;
        std::vector<Seat> seats;
        const Axis axis = canonicalAxis(scene, Axis::Keys);
        for (int key : strongest(wanted, all ? room : std::min(room - 1, seatsOfALargeScene)))
            seats.push_back({axis, key});
        for (int query = scene.queryCount() - 1; scene.context && query >= 0; --query)
            if (all || query == m_listener)
                seats.push_back({Axis::Queries, query});
        m_noteSize = m_sheet.legible(15);
        if (notes && seats.size() <= 3 && area.width() > 38 * m_noteSize &&
            hasFaces(scene, Axis::Keys))
            for (Seat &seat : seats)
                seat.notes = notesRoom();
        return seats;
    }

    static Phrase seatVerb(Stage stage) {
        return {.kind = Phrase::Words, .key = QString("seat:") + stageInfo(stage).name};
    }

    // A column such as "knows-street-stall" does not say the verb twice.
    QString note(Stage stage, QString leaning) const {
        const QString verb = phraseText(m_sheet.scene, seatVerb(stage));
        return joinWords({verb, leaning.replace(verb + '-', "")});
    }

    // For any note that may come, so that nothing moves during a drag.
    QSizeF notesRoom() const {
        QSizeF room(0, 0);
        for (Stage stage : {Stage::Q, Stage::K}) {
            const QStringList choices = leanings(m_sheet.scene, stage, m_head);
            for (const QString &choice : choices)
                room.rwidth() = std::max(
                    room.width(), textWidth(note(stage, choice), Face::Regular, m_noteSize) + 1);
            room.rheight() += choices.isEmpty() ? 0 : lineSpacing * m_noteSize;
        }
        return room.width() < 14 * m_noteSize ? room : QSizeF(0, 0);
    }

    QRgb wood(double share) const {
        const QRgb oak = m_theme.kind == Theme::Print ? 0xff808080 : 0xffc9a15c;
        return mix(m_theme.background, oak, share);
    }

    void drawTop() {
        m_sheet.layer("table/top");
        const QPointF centre = m_seating.centre;
        const double radius = m_seating.radius;
        QPainterPath rim; // A ring, so that the top's many pixels are filled once.
        rim.addEllipse(centre + QPointF(0, 0.012 * radius), 1.02 * radius, 1.02 * radius);
        rim.addEllipse(centre, 0.99 * radius, 0.99 * radius);
        m_sheet.stroke(rim, wood(0.36), 0);
        drawDisc(m_sheet, centre, radius, wood(m_theme.kind == Theme::Print ? 0.05 : 0.14));
    }

    // A ribbon carries the speaker's value and not their blend, so it goes round their own plate.
    // At a larger table it passes between two plates, and crosses the middle.
    Curve ribbon(const Seat &speaker, const Seat &listener) const {
        const QPointF centre = m_seating.centre, from = speaker.body.center(), to = listener.plate;
        const double nearness = QPointF::dotProduct(speaker.outward, listener.outward);
        if (&speaker == &listener)
            return {from, between(from, to, 0.33), between(from, to, 0.67), to};
        if (m_seating.seats.size() == 2) {
            const QPointF side =
                QPointF(speaker.outward.y(), -speaker.outward.x()) * m_seating.radius;
            return {from, between(from, centre + side, 0.67), between(to, centre + side, 0.67), to};
        }
        if (m_seating.seats.size() <= 4 && nearness > -0.9) {
            QPointF way = speaker.outward * 1.25 + listener.outward;
            way *= m_seating.radius * (0.85 - 0.55 * nearness) / QLineF({}, way).length();
            return {from, between(from, centre + way, 0.67), between(to, centre + way, 0.67), to};
        }
        const double pull = 0.25 + 0.1 * nearness;
        const QPointF side(-speaker.outward.y(), speaker.outward.x());
        const double turn =
            speaker.axis == Axis::Keys
                ? 0
                : std::copysign(1.7 * std::numbers::pi / double(m_seating.seats.size()),
                                QPointF::dotProduct(side, listener.outward) + 1e-6);
        const QPointF gap = speaker.outward * std::cos(turn) + side * std::sin(turn);
        return {from, centre + gap * (m_seating.isCrowded ? 0.62 : 0.86) * m_seating.radius,
                between(centre, to, pull), to};
    }

    double widthOf(double weight) const {
        return std::max(thinnestRibbon,
                        weight * std::max(1.3 * m_seating.plateRadius, 0.16 * m_seating.radius));
    }

    Cell weightOf(const Listener &listener, const Seat &speaker) const {
        return {Stage::Weights, m_head, listener.seat->token, speaker.token};
    }

    // What a click on a listener selects. Given weights may come without values.
    Cell resultOf(int query) const {
        const bool blends = hasStage(m_sheet.scene, Stage::Output, m_head);
        return {blends ? Stage::Output : Stage::Weights, m_head, query, 0};
    }

    // In a crowd, only the few strongest ribbons of all show besides those of the followed
    // listener.
    double leastFaintWeight() const {
        Row peaks;
        for (const Listener &listener : m_listeners)
            peaks.push_back(*std::ranges::max_element(listener.weights));
        std::ranges::sort(peaks, std::greater());
        peaks.resize(faintRibbonsOfACrowd);
        return std::max(peaks.back(), 2.0 / double(m_speakers.size()));
    }

    void drawRibbons(const Listener &listener, double leastFaint) {
        m_sheet.layer("table/ribbons/" + QString::number(listener.seat->token));
        const bool followed = listener.seat->token == m_listener, few = m_speakers.size() <= 4;
        const double least =
            followed || few ? 0 : std::max(*std::ranges::max_element(listener.weights), leastFaint);
        for (const Seat *speaker : m_speakers) {
            const Cell cell = weightOf(listener, *speaker);
            const double weight = listener.weights[speaker->token];
            const Curve curve = ribbon(*speaker, *listener.seat);
            const QRgb colour = m_sheet.person(Axis::Keys, speaker->token);
            if (m_sheet.frame.isHidden(cell) || m_sheet.frame.snapshot().isMasked(cell)) {
                if (followed && m_speakers.size() <= seatsOfALargeScene)
                    m_sheet.stroke(curve.path(), m_theme.hatch, 1.6, true);
            } else if (weight >= least) {
                // Opaque, since blending large areas is what costs time on a large screen.
                QPainterPath straight(curve.from); // Qt loses a wide curve that has no bend.
                straight.lineTo(curve.to);
                m_sheet.stroke(speaker == listener.seat ? straight : curve.path(),
                               mix(wood(0.14), colour, followed ? 0.88 : 0.3), widthOf(weight));
                if (followed && speaker != listener.seat && widthOf(weight) >= 12)
                    drawChevrons(curve, widthOf(weight), colour);
            }
        }
    }

    void drawChevrons(const Curve &curve, double width, QRgb on) {
        QPainterPath path;
        for (double t : {0.25, 0.68}) {
            const QLineF way = QLineF(curve.at(t), curve.at(t + 0.01)).unitVector();
            const QPointF ahead = QPointF(way.dx(), way.dy()) * std::min(0.22 * width, 7.0);
            const QPointF side(-ahead.y(), ahead.x());
            path.moveTo(way.p1() - ahead + side);
            path.lineTo(way.p1());
            path.lineTo(way.p1() - ahead - side);
        }
        m_sheet.stroke(path, withAlpha(m_theme.inkOn(on), 0.75), 2);
    }

    void drawPlate(const Listener &listener) {
        const int query = listener.seat->token;
        m_sheet.layer("table/plate/" + QString::number(query));
        const QString sentence = listeningSentence(m_sheet.frame, query);
        m_sheet.say(sentence);
        const QPointF centre = listener.seat->plate;
        const double radius = m_seating.plateRadius;
        const bool followed = query == m_listener;
        drawDisc(m_sheet, centre, radius + (followed ? 2.5 : 1),
                 followed ? m_theme.ink : wood(0.4));
        drawDisc(m_sheet, centre, radius, m_theme.background);
        const QRectF whole = rectAround(centre, QSizeF(2, 2) * radius);
        m_sheet.hotspot({whole, sentence, Hotspot::Select, resultOf(query)});
        const Cell row(Stage::Weights, m_head, query);
        if (!m_sheet.frame.isHidden(row))
            drawBlend(listener, rectAround(centre, QSizeF(1.66, 1.66) * radius));
        else if (radius >= m_sheet.options.smallestText)
            m_sheet.text(
                hiddenMark(m_sheet, row), whole,
                {m_sheet.legible(0.8 * radius), m_theme.muted, Face::Regular, Qt::AlignHCenter});
    }

    // The largest shares in the speakers' order; what is left of the pie is everyone else's.
    void drawBlend(const Listener &listener, const QRectF &pie) {
        if (!m_sheet.scene.attendsToAny(listener.seat->token))
            return;
        const double radius = pie.width() / 2;
        const std::vector<int> keys = strongest(listener.weights, radius > 25 ? 12 : 5);
        if (keys.size() < listener.weights.size())
            drawDisc(m_sheet, pie.center(), radius, m_theme.rule);
        QPainterPath cuts;
        double angle = 270;
        for (int key : keys) {
            const double sweep = 360 * listener.weights[key];
            const QRgb colour = m_sheet.person(Axis::Keys, key);
            QPainterPath slice(pie.center());
            slice.arcTo(pie, angle, -sweep);
            m_sheet.stroke(slice, colour, 0);
            if (sweep > 1 && sweep < 359) {
                cuts.moveTo(pie.center());
                cuts.lineTo(slice.currentPosition());
            }
            const double size = m_sheet.legible(0.4 * radius);
            if (hasFaces(m_sheet.scene, Axis::Keys) && radius > 2.1 * size &&
                sweep * radius > 135 * size) {
                const QLineF way = QLineF::fromPolar(0.6 * radius, angle - sweep / 2);
                m_sheet.text(initialOf(m_sheet.frame.label(Axis::Keys, key)),
                             rectAround(pie.center() + way.p2(), QSizeF(2, 1) * size),
                             {size, m_theme.inkOn(colour), Face::Bold, Qt::AlignHCenter});
            }
            angle -= sweep;
        }
        if (radius > 25 && !cuts.isEmpty())
            m_sheet.stroke(cuts, m_theme.background, 1.4);
    }

    void drawSeat(const Seat &seat) {
        m_sheet.layer(QString("table/seat/%1/%2").arg(int(seat.axis)).arg(seat.token));
        const QString name = m_sheet.frame.label(seat.axis, seat.token);
        const QRgb colour = m_sheet.person(seat.axis, seat.token);
        const QPointF centre = seat.body.center();
        const double radius = seat.body.width() / 2;
        if (seat.label.isEmpty()) {
            m_sheet.box(seat.body.adjusted(-3, -3, 3, 3), m_theme.background,
                        0.4 * m_seating.nameSize + 3);
            drawBadge(m_sheet, seat.axis, seat.token, seat.body, m_seating.nameSize);
        } else if (hasFaces(m_sheet.scene, seat.axis)) {
            drawDisc(m_sheet, centre, radius + 2.5, m_theme.background);
            drawFace(m_sheet, centre, radius, colour);
        } else {
            drawDisc(m_sheet, centre, radius, colour);
        }
        const bool listens = seat.axis == Axis::Queries;
        m_sheet.hotspot({seat.label.isEmpty() ? seat.body : seat.body | seat.label, name,
                         Hotspot::Select,
                         listens ? resultOf(seat.token)
                                 : Cell(Stage::Weights, m_head, m_listener, seat.token)});
        if (!seat.label.isEmpty())
            drawLabel(seat, name);
    }

    void drawLabel(const Seat &seat, const QString &name) {
        const bool bold =
            !m_seating.isCrowded || (seat.axis == Axis::Queries && seat.token == m_listener);
        TextStyle style{m_seating.nameSize, m_theme.ink, bold ? Face::Bold : Face::Regular};
        if (seat.readsUpward) {
            style.align = seat.outward.y() < 0 ? Qt::AlignLeft : Qt::AlignRight;
            m_sheet.upwardText(name, seat.label, style);
            return;
        }
        style.align = seat.label.left() > seat.body.right()   ? Qt::AlignLeft
                      : seat.label.right() < seat.body.left() ? Qt::AlignRight
                                                              : Qt::AlignHCenter;
        QRectF rest = seat.label;
        m_sheet.text(name, takeTop(rest, 1.2 * style.size), style);
        for (Stage stage : {Stage::Q, Stage::K})
            if (const QString leaning =
                    rest.height() > 1 ? leaningOf(m_sheet.frame, stage, seat.token) : QString();
                !leaning.isEmpty())
                drawNote(stage, leaning, takeTop(rest, lineSpacing * m_noteSize), style.align);
    }

    void drawNote(Stage stage, const QString &leaning, const QRectF &line, Qt::Alignment align) {
        const Scene &scene = m_sheet.scene;
        const StageInfo &info = stageInfo(stage);
        QRectF rest = m_sheet.text(note(stage, leaning), line,
                                   {m_noteSize, m_theme.colour(info.role), Face::Regular, align});
        const Phrase verb = seatVerb(stage);
        m_sheet.mark(takeLeft(rest, textWidth(phraseText(scene, verb), Face::Regular, m_noteSize)),
                     verb);
        for (int column = 0; column < scene.keyWidth(m_head); ++column)
            if (isolated(axisLabel(scene, info.columns, m_head, column)) == leaning)
                if (const auto name = namePhrase(scene, info.columns, m_head, column))
                    m_sheet.mark(rest, *name);
    }

    // Where the share of a ribbon may stand, best first.
    QList<QPointF> placesOn(const Seat &speaker, const Seat &listener, QSizeF size) const {
        const Curve curve = ribbon(speaker, listener);
        QList<QPointF> places;
        if (&speaker != &listener) {
            for (double t : {0.46, 0.38, 0.54, 0.3, 0.62, 0.22, 0.7, 0.78})
                places << curve.at(m_seating.isCrowded ? t - 0.14 : t);
            return places;
        }
        const QPointF out = speaker.outward, side(-out.y(), out.x());
        const QPointF gap = m_seating.centre + out * 0.98 * m_seating.radius;
        const double reach = std::abs(side.x()) * size.width() + std::abs(side.y()) * size.height();
        for (double away : {0.3, 0.55, 0.8, 1.1})
            for (double way : {1, -1})
                places << gap + side * way * (reach / 2 + away * m_seating.plateRadius);
        return places << speaker.plate - out * (m_seating.plateRadius + size.width() / 2 + 4);
    }

    bool isFree(const QRectF &rect, const QList<QRectF> &taken) const {
        const auto touches = [&](QPointF centre, double radius) {
            return QLineF(centre, {std::clamp(centre.x(), rect.left(), rect.right()),
                                   std::clamp(centre.y(), rect.top(), rect.bottom())})
                       .length() < radius;
        };
        return std::ranges::none_of(taken,
                                    [&](const QRectF &other) { return other.intersects(rect); }) &&
               std::ranges::none_of(m_seating.seats, [&](const Seat &seat) {
                   return rect.intersects(seat.label) ||
                          (seat.label.isEmpty()
                               ? rect.intersects(seat.body)
                               : touches(seat.body.center(), seat.body.width() / 2)) ||
                          (seat.axis == Axis::Queries &&
                           touches(seat.plate, m_seating.plateRadius));
               });
    }

    // The largest shares choose their places first, and any that finds none is left out.
    void drawShares(const Listener &listener) {
        constexpr std::size_t most = 6;
        m_sheet.layer("table/shares", Layer::Table);
        std::vector<const Seat *> speakers = m_speakers;
        std::ranges::stable_sort(speakers, std::greater(),
                                 [&](const Seat *seat) { return listener.weights[seat->token]; });
        const double size = m_sheet.legible(std::clamp(m_seating.radius / 11, 14.0, 19.0));
        const QSizeF room = pillSize(formatPercent(0.88), size);
        QList<QRectF> taken;
        for (const Seat *speaker : std::span(speakers).first(std::min(most, speakers.size()))) {
            const Cell cell = weightOf(listener, *speaker);
            const double weight = listener.weights[speaker->token];
            const bool hidden = m_sheet.frame.isHidden(cell);
            const bool masked = !hidden && m_sheet.frame.snapshot().isMasked(cell);
            const QString text = hidden   ? hiddenMark(m_sheet, cell)
                                 : masked ? tr("masked")
                                          : formatPercent(weight);
            if (text.isEmpty() || !m_sheet.options.numbers ||
                (speakers.size() > 4 && !hidden && weight < 0.03))
                continue;
            for (const QPointF place : placesOn(*speaker, *listener.seat, room)) {
                const QRectF rect = rectAround(place, room.expandedTo(pillSize(text, size)));
                if (!isFree(rect, taken))
                    continue;
                taken << rect.adjusted(-2, -2, 2, 2);
                drawPill(m_sheet, text, place, size,
                         masked ? m_theme.hatch : m_sheet.person(Axis::Keys, speaker->token));
                m_sheet.hotspot({rect, cellTitle(m_sheet.scene, cell), Hotspot::Select, cell});
                break;
            }
        }
    }

    Sheet &m_sheet;
    const Theme &m_theme;
    int m_head, m_listener;
    double m_noteSize = 0;
    Seating m_seating;
    std::vector<const Seat *> m_speakers;
    std::vector<Listener> m_listeners;
};

} // namespace

void drawRoundTable(Sheet &sheet, const QRectF &area, bool notes) {
    const Scene &scene = sheet.scene;
    QRectF rest = area;
    if (scene.queryCount() + (scene.context ? scene.keyCount() : 0) >
        Seating::capacity(sheet, area)) {
        const double size = sheet.legible(15);
        sheet.layer("table/note");
        sheet.text(trn("Seated: those heard most, of %n {key|keys}", scene.keyCount()),
                   takeBottom(rest, 1.6 * size),
                   {size, sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
    }
    RoundTable(sheet, rest, notes).draw();
}

} // namespace attention
