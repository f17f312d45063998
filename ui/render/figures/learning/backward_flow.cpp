#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/ops/symbols.h"
#include "ui/render/draw/loose_grid.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/figures/flow/flow_layout.h"

namespace attention::figures {
namespace {

// The flow's stations, each with its gradient in place of its numbers. One that the loss does not
// depend on stays pale.
class BackwardFlow {
public:
    BackwardFlow(Sheet &sheet, const QRectF &area)
        : m_sheet(sheet), m_head(sheet.frame.head()), m_listener(listenerOf(sheet)),
          m_at(sheet, area, m_listener) {
        // Scores are dots on the way forward. Here they need as much room as the weights.
        const double gap = m_at.weights.low - m_at.scores.high;
        m_at.scores.high = (m_at.scores.low + m_at.weights.high - gap) / 2;
        m_at.weights.low = m_at.scores.high + gap;
    }

    void draw() {
        drawWays();
        const Lanes output{m_at.output};
        const Interval scores = m_at.scores, weights = m_at.weights;
        drawStation(Stage::Output, output, m_at.outputCells, m_at.outputBadge, m_at.outputHeading(),
                    -1);
        drawStation(Stage::V, m_at.values, m_at.valueCells, m_at.badges, m_at.before(m_at.values),
                    Blend);
        drawStation(Stage::Weights, m_at.queries, weights, {}, m_at.before(m_at.queries), Blend);
        drawStation(Stage::Scores, m_at.queries, scores, {}, m_at.before(m_at.queries), Share);
        drawStation(queriesMet(m_sheet), m_at.queries, m_at.keyCells, m_at.badges,
                    m_at.before(m_at.queries), Match);
        drawStation(keysMet(m_sheet), m_at.keys, m_at.keyCells, m_at.badges, m_at.before(m_at.keys),
                    Match);
        if (m_at.hasInputs)
            drawStation(streamStage(m_sheet.scene), m_at.queries, m_at.inputCells, m_at.names,
                        m_at.before(m_at.queries), Read);
    }

private:
    enum Beat { Blend, Share, Match, Read };
    using Lanes = std::vector<FlowLayout::Lane>;

    bool isReached(Stage stage) const { return hasStage(m_sheet.scene, gradientOf(stage), m_head); }

    void drawWay(const Curve &curve, Role role, Beat beat) {
        const double t = eased(m_sheet, beat);
        if (t <= 0.02)
            return;
        const QRgb colour = mix(m_sheet.theme.background, m_sheet.theme.colour(role), 0.55);
        drawArrowAlong(m_sheet, m_at.turn.map(curve.upTo(t).path()),
                       m_at.turn.map(curve.at(std::max(0.0, t - 0.1))), colour, 2.4);
    }

    void drawWays() {
        m_sheet.layer("backward/ways");
        const QPointF output(m_at.outputBadge.low - 2, m_at.output.middle);
        const double foot = m_at.band(m_at.queries.back()).high + 4,
                     head = m_at.before(m_at.queries).low;
        if (isReached(Stage::Output)) {
            for (const auto &lane : m_at.values)
                drawWay(Curve::level(output, {m_at.valueCells.high + 4, lane.middle}), Role::Value,
                        Blend);
            const QPointF end(std::min(m_at.weights.low + 24, output.x() - 24), foot);
            const QPointF corner(end.x(), output.y());
            drawWay({output, corner, corner, end}, Role::Attention, Blend);
        }
        for (const auto &lane : m_at.queries) {
            drawWay(Curve::level({m_at.weights.low - 3, lane.middle},
                                 {m_at.scores.high + 3, lane.middle}),
                    Role::Attention, Share);
            drawWay(Curve::level({m_at.scores.low - 3, lane.middle},
                                 {m_at.keyCells.high + 3, lane.middle}),
                    Role::Query, Match);
        }
        for (std::size_t place = 0; place < m_at.keys.size(); ++place) {
            const QPointF corner(m_at.crossing(place), m_at.keys[place].middle);
            drawWay({{corner.x(), head}, corner, corner, {m_at.keyCells.high + 3, corner.y()}},
                    Role::Key, Match);
        }
        if (!m_at.hasInputs)
            return;
        for (const auto &[stage, lanes] : {std::pair(Stage::Q, &m_at.queries),
                                           {Stage::K, &m_at.keys},
                                           {Stage::V, &m_at.values}}) {
            if (!isReached(stage) || (m_sheet.scene.context && stage != Stage::Q))
                continue;
            for (std::size_t place = 0; place < lanes->size(); ++place)
                drawWay(Curve::level({m_at.badges.low - 2, (*lanes)[place].middle},
                                     {m_at.inputCells.high + 3, m_at.queries[place].middle}),
                        stageInfo(stage).role, Read);
        }
    }

    void drawHeading(Stage stage, const QRectF &rect) {
        // The scores' own formula starts from the scaled scores, which have no station here.
        MathBox formula(stage == gradientOf(Stage::Scores)
                            ? math::row({symbolOf(stage), math::label(tr(", via softmax"))})
                            : oneLineFormula(m_sheet, stage));
        if (!isGradient(stage) || !m_sheet.options.formula ||
            formula.width * m_sheet.legible(16) > rect.width())
            formula = MathBox(symbolOf(stage));
        if (formula.width * m_sheet.options.smallestText <= rect.width())
            drawMath(m_sheet, formula,
                     rectAround(rect.center(), rect.size().boundedTo({rect.width(), 32})), 22,
                     Qt::AlignHCenter);
        m_sheet.hotspot({.rect = rect,
                         .tip = stageTitle(stage),
                         .action = Hotspot::ShowFigure,
                         .figure = stageInfo(stage).name});
    }

    void drawStation(Stage forward, const Lanes &lanes, Interval cells,
                     std::optional<Interval> badges, Interval heading, int beat) {
        const Stage stage = isReached(forward) ? gradientOf(forward) : forward;
        const StageInfo &info = stageInfo(stage);
        m_sheet.layer(QString("backward/") + info.name + "/heading");
        drawHeading(stage, m_at.rect({badges.value_or(cells).low, cells.high}, heading));

        std::vector<int> tokens(lanes.size()), columns = indicesOf({0, m_at.columnsOf(stage)});
        std::ranges::transform(lanes, tokens.begin(), &FlowLayout::Lane::token);
        if (info.columns == Axis::Keys) {
            columns.resize(m_at.keys.size());
            std::ranges::transform(m_at.keys, columns.begin(), &FlowLayout::Lane::token);
        }
        m_sheet.layer(QString("backward/") + info.name);
        m_sheet.say(spokenRows(m_sheet, {stage, m_head}, tokens));
        const ColourScale scale = colourScale(m_sheet, stage, m_head);
        const double width = (cells.high - cells.low) / double(columns.size());
        for (const auto &lane : lanes) {
            if (badges)
                drawBadge(m_sheet, info.rows, lane.token, m_at.rect(*badges, m_at.band(lane)),
                          m_at.textSize);
            const Faded faded(m_sheet, beat < 0 || !isGradient(stage) ? 1 : eased(m_sheet, beat));
            for (int place = 0; place < std::ssize(columns); ++place) {
                const Cell cell(stage, m_head, lane.token, columns[place]);
                const double start = cells.low + place * width;
                const QRectF rect = m_at.rect({start + 0.5, start + width - 0.5}, m_at.band(lane));
                drawLooseCell(m_sheet, cell, rect, m_at.numberSize(rect.width(), scale),
                              !isGradient(stage), scale);
                linkTo(m_sheet, cell, rect);
            }
        }
    }

    Sheet &m_sheet;
    int m_head, m_listener;
    FlowLayout m_at;
};

void backwards(Sheet &sheet, const QRectF &area) {
    QRectF rest = area;
    // An overflow is handed back through every later gradient, so the last stations tell of any.
    drawOverflow(sheet,
                 {gradientOf(Stage::Q), gradientOf(Stage::K), gradientOf(Stage::V),
                  gradientOf(streamStage(sheet.scene))},
                 rest);
    BackwardFlow(sheet, roomBelow(sheet, rest, 440)).draw();
}

} // namespace

QList<FigureInfo> backwardFlow() {
    return {{.name = "flow/backward",
             .title = tr("The way back from the loss"),
             .tab = tr("Backwards"),
             .page = "flow",
             .applies = needs(gradientOf(Stage::Scores)),
             .prose = tr(
                 "A gradient, $\\nabla$, says how steeply the loss rises with each number. It runs "
                 "against the flow."),
             .beats = {tr("The loss blames the weights, and any values that it reads"),
                       tr("The weights blame the scores"), tr("The scores blame queries and keys"),
                       tr("All meet again at the inputs")},
             .draw = backwards}};
}

} // namespace attention::figures
