#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/ops/symbols.h"
#include "core/scene/wording.h"
#include "core/teach/explain.h"
#include "core/teach/sentences.h"
#include "ui/render/draw/colour_scale.h"
#include "ui/render/draw/flow_layout.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/motion.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"

#include <numeric>

namespace attention::figures {
namespace {

enum Beat { Read, Match, Share, Blend };

constexpr double aside = 0.35; // The opacity of the queries that are not followed.

class Flow {
public:
    Flow(Sheet &sheet, const QRectF &area)
        : m_sheet(sheet), m_theme(sheet.theme), m_head(sheet.frame.head()),
          m_listener(listenerOf(sheet)), m_at(sheet, area, m_listener) {}

    void draw() {
        drawReading();
        drawWires();
        drawInputs();
        drawVectors(keysMet(m_sheet), m_at.keys, m_at.keyCells);
        drawVectors(queriesMet(m_sheet), m_at.queries, m_at.keyCells);
        drawScores();
        drawWeights();
        drawBlend();
        drawVectors(Stage::V, m_at.values, m_at.valueCells);
        drawOutput();
        drawRestOfLayer();
        m_sheet.layer("flow/note");
        if (!m_at.omitted.isEmpty())
            m_sheet.paragraph(m_at.omitted, m_at.note,
                              {m_sheet.legible(14), m_theme.muted, Face::Regular, Qt::AlignRight});
    }

private:
    using Lane = FlowLayout::Lane;

    QRgb tint(Role role, double share) const {
        return mix(m_theme.background, m_theme.colour(role), share);
    }
    double opacityOf(Axis axis, int token) const {
        return axis == Axis::Queries && token != m_listener ? aside : 1;
    }
    void stroke(const QPainterPath &path, QRgb colour, double width) {
        m_sheet.stroke(m_at.turn.map(path), colour, width);
    }
    void link(const Cell &cell, const QRectF &rect) {
        m_sheet.hotspot({rect, cellTitle(m_sheet.scene, cell) + " = " + m_sheet.frame.shown(cell),
                         Hotspot::Open, cell});
    }

    // A part's formula and subtitle, which open its page as the rest of it does.
    void beginPart(Stage stage, Interval along, Interval across, int beat) {
        const QString name = stageInfo(stage).name;
        m_sheet.layer("flow/" + name + "/heading");
        const Faded faded(m_sheet, beat < 0 ? 1 : eased(m_sheet, beat));
        QRectF rect = m_at.rect(along, across);
        m_sheet.hotspot({.rect = rect,
                         .tip = stageTitle(stage),
                         .action = Hotspot::ShowFigure,
                         .figure = homeFigure(m_sheet.scene, stage, m_head)});
        const TextStyle style{m_sheet.legible(14), m_theme.muted, Face::Regular, Qt::AlignHCenter};
        rect = rectAround(rect.center(), rect.size().boundedTo({rect.width(), 52}));
        if (const QString words = wording(m_sheet.scene, name); rect.height() > 44) {
            const QRectF line = takeBottom(rect, 1.5 * style.size);
            m_sheet.text(textWidth(words, style.face, style.size) <= line.width() ? words
                         : textWidth(stageTitle(stage), style.face, style.size) <= line.width()
                             ? stageTitle(stage)
                             : QString(),
                         line, style);
        }
        MathBox formula(oneLineFormula(m_sheet, stage));
        if (!m_sheet.options.formula || formula.width * m_sheet.legible(15) > rect.width())
            formula = MathBox(symbolOf(stage));
        if (formula.width * m_sheet.options.smallestText <= rect.width())
            drawMath(m_sheet, formula, rect, 23, Qt::AlignHCenter);
    }

    // A screen reader gets each row with its name, and no loose digits.
    void beginRows(Stage stage, const std::vector<Lane> &lanes) {
        m_sheet.layer(QString("flow/") + stageInfo(stage).name);
        QStringList rows;
        for (const Lane &lane : lanes) {
            QStringList numbers;
            const int columns = std::min(shapeOf(m_sheet.scene, stage, m_head).columns, 8);
            for (int column = 0; column < columns; ++column)
                numbers << m_sheet.frame.shown({stage, m_head, lane.token, column});
            rows << m_sheet.frame.label(stageInfo(stage).rows, lane.token) + ": " +
                        numbers.join(", ");
        }
        m_sheet.picture.layers.back().spoken = stageTitle(stage) + ". " + rows.join("; ");
    }

    void drawRow(Stage stage, const Lane &lane, Interval along) {
        const int columns = m_at.columnsOf(stage);
        const double step = (along.high - along.low) / columns, gap = step > 14 ? 1 : 0;
        const ColourScale scale = colourScale(m_sheet, stage, m_head);
        for (int column = 0; column < columns; ++column) {
            const Cell cell(stage, m_head, lane.token, column);
            const double start = along.low + column * step;
            const QRectF rect = m_at.rect({start + gap, start + step - gap}, m_at.band(lane));
            drawLooseCell(m_sheet, cell, rect, m_at.textSize,
                          stageInfo(stage).role == Role::Query && lane.token != m_listener, scale);
            link(cell, rect);
        }
    }

    void drawToken(Axis axis, int token, const QRectF &rect) {
        drawBadge(m_sheet, axis, token, rect, m_at.textSize);
        if (canonicalAxis(m_sheet.scene, axis) == Axis::Queries)
            m_sheet.hotspot({rect, m_sheet.frame.label(axis, token), Hotspot::Select,
                             Cell(Stage::Output, m_head, token, 0)});
    }

    // Each input's row fans out into a query, a key and a value.
    void drawReading() {
        m_sheet.layer("flow/reading");
        const double t = eased(m_sheet, Read);
        if (!m_at.hasInputs || t == 0)
            return;
        const auto fan = [&](const std::vector<Lane> &from, const std::vector<Lane> &to,
                             Role role) {
            for (std::size_t place = 0; place < to.size(); ++place) {
                const bool other = role == Role::Query && to[place].token != m_listener;
                const Curve curve = Curve::level({m_at.inputCells.high, from[place].middle},
                                                 {m_at.badges.low + 2, to[place].middle});
                stroke(curve.upTo(t).path(), withAlpha(m_theme.colour(role), other ? 0.1 : 0.27),
                       0.36 * m_at.thickness);
            }
        };
        const auto &context = m_sheet.scene.context ? m_at.keys : m_at.queries;
        fan(context, m_at.keys, Role::Key);
        fan(context, m_at.values, Role::Value);
        fan(m_at.queries, m_at.queries, Role::Query);
    }

    void drawInputs() {
        if (!m_at.hasInputs)
            return;
        QList<std::pair<Stage, const std::vector<Lane> *>> inputs{
            {m_sheet.operandOf(Stage::Q, 0), &m_at.queries}};
        if (m_sheet.scene.context)
            inputs.append({m_sheet.operandOf(Stage::K, 0), &m_at.keys});
        for (const auto &[stage, lanes] : std::as_const(inputs)) {
            beginPart(stage, {m_at.names.low, m_at.inputCells.high + 8}, m_at.before(*lanes), -1);
            beginRows(stage, *lanes);
            const Axis axis = stageInfo(stage).rows;
            for (const Lane &lane : *lanes) {
                drawToken(axis, lane.token, m_at.rect(m_at.names, m_at.band(lane)));
                drawRow(stage, lane, m_at.inputCells);
            }
        }
    }

    void drawVectors(Stage stage, const std::vector<Lane> &lanes, Interval cells) {
        const int beat = m_at.hasInputs ? Read : -1;
        const double reach = m_at.hasInputs ? 6 : 0;
        beginPart(stage, {m_at.badges.low - reach, cells.high + 22}, m_at.before(lanes), beat);
        beginRows(stage, lanes);
        const Axis axis = stageInfo(stage).rows;
        const double t = beat < 0 ? 1 : std::max(0.0, 2 * eased(m_sheet, Read) - 1);
        for (const Lane &lane : lanes) {
            const Faded faded(m_sheet, t);
            drawToken(axis, lane.token, m_at.rect(m_at.badges, m_at.band(lane)));
            drawRow(stage, lane, cells);
        }
    }

    // Keys turn down across the queries' lanes, and a score sits at each crossing.
    void drawWires() {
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
            m_sheet.box(
                m_at.rect({start, m_at.scores.high}, {lane.middle - 2.5, lane.middle + 2.5}),
                tint(Role::Query, lane.token == m_listener ? 0.4 : 0.13));
        const double above = m_at.band(m_at.queries.front()).low - 6;
        const auto roomOf = [&](std::size_t place) {
            const double x = m_at.crossing(place), half = m_at.crossingPitch() / 2 - 1;
            return m_at.rect({x - half, x + half}, {above - m_at.keyBadge, above});
        };
        // Where words would be cut, a dot will do: its wire leads back to the name.
        const bool named =
            hasFaces(m_sheet.scene, Axis::Keys) ||
            std::ranges::all_of(m_at.keys, [&](const Lane &key) {
                return textWidth(m_sheet.frame.label(Axis::Keys, key.token).left(40), Face::Bold,
                                 m_sheet.options.smallestText) < roomOf(0).width() - 5;
            });
        for (std::size_t place = 0; place < m_at.keys.size(); ++place)
            if (const int key = m_at.keys[place].token; named)
                drawToken(Axis::Keys, key, roomOf(place));
            else
                drawDisc(m_sheet, roomOf(place).center(), 8, m_sheet.person(Axis::Keys, key));
    }

    void drawScores() {
        // Under the scores, as far as the values' heading and the weights' arrow allow.
        const Interval room{m_at.valueCells.high + 24, m_at.gate - 8};
        const double middle = std::midpoint(m_at.scores.low, m_at.scores.high);
        const double half = std::max(std::min(middle - room.low, room.high - middle), 50.0);
        const double end = std::min(middle + half, room.high);
        beginPart(Stage::Scores, {std::max(room.low, end - 2 * half), end},
                  m_at.before(m_at.values), Match);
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

    // A better match is a bigger dot, and one below zero is a ring.
    void drawScore(const Cell &cell, QPointF centre, double limit, double t) {
        const double largest = std::min(m_at.crossingPitch(), m_at.queryPitch) / 2 - 1;
        const bool followed = cell.row == m_listener, hidden = m_sheet.frame.isHidden(cell);
        const double value = hidden ? 0 : m_sheet.frame.snapshot().value(cell);
        const double share = std::clamp(value / limit, -1.0, 1.0);
        const double size = m_sheet.legible(std::min(m_at.textSize, 0.62 * largest));
        const double least = followed ? std::min(largest, 1.25 * size) : 0.3 * largest;
        const double radius = t * std::lerp(least, largest, std::max(0.0, share));
        const QRgb colour = hidden ? m_theme.rule : tint(Role::Attention, followed ? 1 : 0.25);
        drawDisc(m_sheet, centre, radius, colour);
        if (value < 0)
            drawDisc(m_sheet, centre, std::max(0.0, radius - 2), m_theme.background);
        const QRectF rect = rectAround(centre, QSizeF(2, 2) * least);
        const QString text = hidden ? hiddenMark(m_sheet, cell)
                                    : formatShown(value, value > -0.95 && value < 9.95 ? 1 : 0);
        if (followed && m_sheet.options.numbers && textWidth(text, Face::Digits, size) < 2 * least)
            m_sheet.text(text, rect,
                         {size, value < 0 ? m_theme.ink : m_theme.inkOn(colour), Face::Digits,
                          Qt::AlignHCenter});
        const QRectF whole = rectAround(centre, QSizeF(2, 2) * largest);
        outlineIfTraced(m_sheet, cell, whole);
        link(cell, whole);
    }

    void drawArrow(QPainterPath path, QPointF from, QRgb colour) {
        const QPointF tip = path.currentPosition();
        path.setElementPositionAt(path.elementCount() - 1, between(tip, from, 0.3).x(),
                                  between(tip, from, 0.3).y());
        stroke(path, colour, 1.8);
        m_sheet.arrowHead(m_at.turn.map(from), m_at.turn.map(tip), colour, 9);
    }

    void drawWeights() {
        beginPart(Stage::Weights, {m_at.weights.low - 24, m_at.weights.high + 22},
                  m_at.before(m_at.queries), Share);
        m_sheet.layer("flow/weights");
        m_sheet.picture.layers.back().spoken = listeningSentence(m_sheet.frame, m_listener);
        const double t = eased(m_sheet, Share);
        for (const Lane &lane : m_at.queries) {
            const Faded faded(m_sheet, std::min(1.0, 3 * t) * opacityOf(Axis::Queries, lane.token));
            QPainterPath way({m_at.scores.high + 4, lane.middle});
            way.lineTo(m_at.weights.low - 5, lane.middle);
            drawArrow(way, way.elementAt(0), m_theme.muted);
            drawShares(lane, t);
        }
    }

    // One bar, cut into the keys' shares. The keys that are not on show have what is left.
    void drawShares(const Lane &lane, double t) {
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

    // The listener's shares come round to the values, and each lets that much of one through.
    void drawBlend() {
        m_sheet.layer("flow/blend", Layer::Table);
        const double t = eased(m_sheet, Blend);
        const Faded faded(m_sheet, std::min(1.0, 3 * t));
        const double y = std::ranges::find(m_at.queries, m_listener, &Lane::token)->middle;
        const Interval gap = m_at.before(m_at.values);
        const double x = m_at.weights.high + 18, turn = std::lerp(gap.low, gap.high, 0.35), r = 8;
        QPainterPath way({m_at.weights.high + 4, y});
        way.lineTo(x - r, y);
        way.quadTo(x, y, x, y + r);
        way.lineTo(x, turn - r);
        way.quadTo(x, turn, x - r, turn);
        way.lineTo(m_at.gate + r, turn);
        way.quadTo(m_at.gate, turn, m_at.gate, turn + r);
        way.lineTo(m_at.gate, gap.high - 1);
        drawArrow(way, {m_at.gate, turn + r}, m_theme.colour(Role::Attention));

        const Row weights = visibleWeights(m_sheet, m_listener);
        const double whole = 1.5 * m_at.thickness;
        double edge = m_at.output.middle;
        for (const Lane &lane : m_at.values)
            edge -= whole * weights[lane.token] / 2;
        for (const Lane &lane : m_at.values) {
            const double half = 0.25 * m_at.thickness, width = whole * weights[lane.token];
            const QRgb colour = m_sheet.person(Axis::Keys, lane.token);
            m_sheet.box(m_at.rect({m_at.valueCells.high, m_at.gate},
                                  {lane.middle - half, lane.middle + half}),
                        tint(Role::Value, 0.22));
            const Curve curve = Curve::level(
                {m_at.gate, lane.middle},
                {std::midpoint(m_at.outputBadge.low, m_at.outputBadge.high), edge + width / 2});
            edge += width;
            if (width > 0)
                stroke(curve.upTo(t).path(), mix(m_theme.background, colour, 0.88),
                       std::max(1.0, width));
        }
        for (const Lane &lane : m_at.values) {
            const Cell cell(Stage::Weights, m_head, m_listener, lane.token);
            const QString factor = !m_sheet.options.numbers ? QString()
                                   : m_sheet.frame.isHidden(cell)
                                       ? hiddenMark(m_sheet, cell)
                                       : formatShown(weights[lane.token], 2);
            const QString text = (m_sheet.inColumns() ? "×" : "× ") + factor;
            const double size = m_sheet.legible(
                std::min(m_at.textSize, m_at.keyPitch / (m_sheet.inColumns() ? 4.3 : 1.75)));
            const QPointF centre = m_at.turn.map(QPointF(m_at.gate, lane.middle));
            drawPill(m_sheet, text.trimmed(), centre, size, m_sheet.person(Axis::Keys, lane.token));
            link(cell, rectAround(centre, pillSize(text, size)));
        }
    }

    void drawOutput() {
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
            drawBadge(m_sheet, Axis::Queries, m_listener, badge, m_at.textSize);
        }
        drawRow(Stage::Output, m_at.output, m_at.outputCells);
    }

    // The output is not the end, and does not replace the token.
    void drawRestOfLayer() {
        m_sheet.layer("flow/rest");
        QRectF rest = m_at.restOfLayer;
        if (rest.isEmpty())
            return;
        const Faded faded(m_sheet, std::max(0.0, 3 * eased(m_sheet, Blend) - 2));
        const TextStyle style{m_sheet.legible(14.5), m_theme.muted, Face::Regular,
                              Qt::AlignHCenter};
        QPainterPath frame;
        frame.addRoundedRect(rest, 10, 10);
        m_sheet.stroke(frame, m_theme.hatch, 1.2, true);
        rest.adjust(8, 0, -8, -7);
        m_sheet.text(tr("then, in a transformer"), takeTop(rest, 30), style);
        const double gap = std::min(18.0, 0.11 * rest.height()), pitch = (rest.height() + gap) / 3;
        double x = std::max(rest.center().x(), m_at.weights.high + 36);
        double from = m_at.outputHeading().low;
        for (const QString &step :
             {tr("add to the input"), tr("feed-forward step"), tr("next layer")}) {
            const QRectF rect = takeBottom(rest, pitch).adjusted(0, gap, 0, 0);
            m_sheet.arrow({x, from - 1}, {x, rect.bottom() + 2}, m_theme.hatch);
            m_sheet.box(rect, m_theme.panel, 7);
            m_sheet.text(step, rect, style);
            from = rect.top();
            x = rect.center().x();
        }
    }

    Sheet &m_sheet;
    const Theme &m_theme;
    int m_head, m_listener;
    FlowLayout m_at;
};

QString summary(const Sheet &sheet) {
    return listeningSentence(sheet.frame, listenerOf(sheet));
}

} // namespace

QList<FigureInfo> flowPage() {
    return {{.name = "flow",
             .title = tr("One pass, from input to output"),
             .key = "F",
             .brief = tr("Flow"),
             .prose = tr("A query meets every key, and its shares blend the values. Click any part "
                         "to open its page."),
             .summary = summary,
             .beats = {tr("Each input gives a query, a key and a value"),
                       tr("Each query meets every key"), tr("The scores become shares"),
                       tr("The shares blend the values")},
             .draw = [](Sheet &sheet, const QRectF &area) {
                 Flow(sheet, roomBelow(sheet, area, 440)).draw();
             }}};
}

} // namespace attention::figures
