#include "ui/render/figures/flow/flow.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/ops/symbols.h"
#include "core/scene/wording.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"

namespace attention::figures {

void Flow::draw() {
    drawReading();
    drawFirstNorm();
    drawWires();
    drawInputs();
    drawVectors(keysMet(m_sheet), m_at.keys, m_at.keyCells);
    drawVectors(queriesMet(m_sheet), m_at.queries, m_at.keyCells);
    drawScores();
    drawWeights();
    drawBlend();
    drawVectors(Stage::V, m_at.values, m_at.valueCells);
    drawOutput();
    veilAttention();
    m_sheet.layer("flow/note");
    if (!m_at.omitted.isEmpty())
        m_sheet.paragraph(m_at.omitted, m_at.note, quietStyle(m_sheet, Qt::AlignRight));
    drawRestOfLayer();
}

void Flow::linkToPage(Stage stage, const QRectF &rect) {
    m_sheet.hotspot({.rect = rect,
                     .tip = stageTitle(stage),
                     .action = Hotspot::ShowFigure,
                     .figure = homeFigure(m_sheet.scene, stage, m_head)});
}

// A part's formula and subtitle, which open its page as the rest of it does.
void Flow::beginPart(Stage stage, Interval along, Interval across, int beat) {
    const QString name = stageInfo(stage).name;
    m_sheet.layer("flow/" + name + "/heading");
    const Faded faded(m_sheet, beat < 0 ? 1 : eased(m_sheet, beat));
    QRectF rect = m_at.rect(along, across);
    linkToPage(stage, rect);
    rect =
        rectAround(rect.center(), rect.size().boundedTo({rect.width(), 52})).adjusted(0, 4, 0, 0);
    if (rect.height() > 40) {
        TextStyle style = quietStyle(m_sheet);
        style.size = m_sheet.legible(14);
        QStringList subtitles{wording(m_sheet.scene, name)};
        if (stage == Stage::Scores)
            subtitles << tr("how well they match");
        drawFitting(m_sheet, subtitles, takeBottom(rect, 1.3 * style.size), style);
    }
    MathBox formula(oneLineFormula(m_sheet, stage));
    if (!m_sheet.options.formula || formula.width * m_sheet.legible(15) > rect.width())
        formula = MathBox(symbolOf(stage));
    if (formula.width * m_sheet.options.smallestText <= rect.width())
        drawMath(m_sheet, formula, rect, 22, Qt::AlignHCenter);
}

// A screen reader gets each row with its name, and no loose digits.
void Flow::beginRows(Stage stage, const std::vector<Lane> &lanes) {
    m_sheet.layer(QString("flow/") + stageInfo(stage).name);
    std::vector<int> tokens(lanes.size());
    std::ranges::transform(lanes, tokens.begin(), &Lane::token);
    m_sheet.say(spokenRows(m_sheet, {stage, m_head}, tokens));
}

void Flow::drawRow(Stage stage, const Lane &lane, Interval along) {
    const int columns = m_at.columnsOf(stage);
    const double step = (along.high - along.low) / columns, gap = step > 14 ? 1 : 0;
    const ColourScale scale = colourScale(m_sheet, stage, m_head);
    for (int column = 0; column < columns; ++column) {
        const Cell cell(stage, m_head, lane.token, column);
        const double start = along.low + column * step;
        const QRectF rect = m_at.rect({start + gap, start + step - gap}, m_at.band(lane));
        drawLooseCell(m_sheet, cell, rect, m_at.numberSize(rect.width(), scale),
                      stageInfo(stage).role == Role::Query && lane.token != m_listener, scale);
        link(cell, rect);
    }
}

void Flow::drawToken(Axis axis, int token, const QRectF &rect) {
    drawBadge(m_sheet, axis, token, rect, m_at.textSize);
    if (canonicalAxis(m_sheet.scene, axis) == Axis::Queries)
        m_sheet.hotspot({rect, m_sheet.frame.label(axis, token), Hotspot::Select,
                         Cell(Stage::Output, m_head, token, 0)});
}

// Each input's row fans out into a query, a key and a value.
void Flow::drawReading() {
    m_sheet.layer("flow/reading");
    const double t = eased(m_sheet, Read);
    if (!m_at.hasInputs || t == 0)
        return;
    linkToPage(Stage::Q, m_at.rect({m_at.inputCells.high, m_at.badges.low},
                                   {m_at.keys.front().middle, m_at.values.back().middle}));
    const double width = std::min(0.55 * m_at.thickness, 20.0);
    const auto fan = [&](const std::vector<Lane> &from, const std::vector<Lane> &to, Role role) {
        for (std::size_t place = 0; place < to.size(); ++place) {
            const bool other = role == Role::Query && to[place].token != m_listener;
            const Curve curve = Curve::level({m_at.inputCells.high, from[place].middle},
                                             {m_at.badges.low + 2, to[place].middle});
            stroke(ribbon(curve, width, width, t),
                   withAlpha(m_theme.colour(role), other ? 0.1 : 0.3), 0);
            if (m_sheet.inColumns()) // So steep a ribbon is too thin to follow.
                stroke(curve.upTo(t).path(), withAlpha(m_theme.colour(role), other ? 0.15 : 0.4),
                       1.6);
        }
    };
    const auto &context = m_sheet.scene.context ? m_at.keys : m_at.queries;
    fan(context, m_at.keys, Role::Key);
    fan(context, m_at.values, Role::Value);
    fan(m_at.queries, m_at.queries, Role::Query);
}

void Flow::drawInputs() {
    if (!m_at.hasInputs)
        return;
    QList<std::pair<Stage, const std::vector<Lane> *>> inputs{
        {streamStage(m_sheet.scene), &m_at.queries}};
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

void Flow::drawVectors(Stage stage, const std::vector<Lane> &lanes, Interval cells) {
    const int beat = m_at.hasInputs ? Read : -1;
    // Nothing runs past the keys' heading, so it can be as wide as its words.
    const double reach = !m_at.hasInputs                                ? 0
                         : &lanes == &m_at.keys && !m_sheet.inColumns() ? 46
                                                                        : 6;
    beginPart(stage, {m_at.badges.low - reach, cells.high + std::max(reach, 22.0)},
              m_at.before(lanes), beat);
    beginRows(stage, lanes);
    const Axis axis = stageInfo(stage).rows;
    const double t = beat < 0 ? 1 : std::max(0.0, 2 * eased(m_sheet, Read) - 1);
    for (const Lane &lane : lanes) {
        const Faded faded(m_sheet, t);
        drawToken(axis, lane.token, m_at.rect(m_at.badges, m_at.band(lane)));
        drawRow(stage, lane, cells);
    }
}

static QString passSentence(const Sheet &sheet) {
    const Options &on = sheet.scene.options;
    if (!sheet.scene.block)
        return listenerSentence(sheet);
    if (!on.attention)
        return tr("Attention is switched off, so its blend does not reach the stream.");
    return joinWords({listenerSentence(sheet), on.residual
                                                   ? tr("The result joins the stream.")
                                                   : tr("The result replaces the stream.")});
}

QList<FigureInfo> flowPage() {
    return {{.name = "flow",
             .title = tr("One pass, from input to output"),
             .tab = tr("Forwards"),
             .key = "F",
             .brief = tr("Flow"),
             .applies = needs(Stage::Scores),
             .prose = tr("A query meets every key: the bigger the dot, the better the match."),
             .hint = tr("Click any part to open its page."),
             .summary = passSentence,
             .beats = {tr("Each input gives a query, a key and a value"),
                       tr("Each query meets every key"), tr("The scores become shares"),
                       tr("The shares blend the values, and the result goes on")},
             .draw = [](Sheet &sheet, const QRectF &area) {
                 Flow(sheet, roomBelow(sheet, area, 440)).draw();
             }}};
}

} // namespace attention::figures
