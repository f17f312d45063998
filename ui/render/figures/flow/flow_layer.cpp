#include "ui/render/figures/flow/flow.h"

#include "core/base/error.h"
#include "core/ops/symbols.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"

#include <numeric>

namespace attention::figures {
namespace {

struct LayerStep {
    QString name;
    std::optional<Stage> stage = {}; // Whose numbers it shows.
};

// From the heads' outputs to the layer's. A sum that a norm follows shows the normed numbers.
std::vector<LayerStep> stepsAfterOutput(const Scene &scene) {
    if (!scene.block)
        return {{tr("add to the input")}, {tr("feed-forward step")}, {tr("next layer")}};
    const Options &on = scene.options;
    const bool isPost = scene.block->order == BlockForm::Post;
    const auto sum = [&](bool isOn, const QString &added) {
        if (isPost && on.norms)
            return isOn && on.residual ? tr("add, then norm") : tr("norm");
        return !isOn ? tr("unchanged") : on.residual ? added : tr("replace the stream");
    };
    std::vector<LayerStep> steps{
        on.attention ? LayerStep{stageTitle(Stage::Combined), Stage::Combined}
                     : LayerStep{tr("attention is off")},
        {sum(on.attention, tr("add to the input")), isPost ? Stage::Norm1 : Stage::Residual1},
        on.feedForward
            ? LayerStep{!isPost && on.norms ? tr("norm, feed-forward") : tr("feed-forward step"),
                        Stage::FeedForward}
            : LayerStep{tr("feed-forward is off")},
        {sum(on.feedForward, tr("add, and hand on")), Stage::BlockOutput}};
    if (!scene.hasFeedForward())
        steps.resize(2);
    return steps;
}

} // namespace

// Attention that is switched off keeps its place, but is pale.
void Flow::veilAttention() {
    if (!m_sheet.scene.block || m_sheet.scene.options.attention)
        return;
    m_sheet.layer("flow/off");
    const double last =
        std::max({m_at.others.value_or(0), m_at.values.back().middle, m_at.output.middle});
    m_sheet.box(
        m_at.rect({m_at.hasInputs ? m_at.inputCells.high : m_at.badges.low, m_at.outputCells.high},
                  {m_at.before(m_at.keys).low, last + m_at.keyPitch / 2}),
        withAlpha(m_theme.background, 0.72));
}

// Where the norm comes first, it stands between the inputs and all that reads them.
void Flow::drawFirstNorm() {
    m_sheet.layer("flow/norm");
    if (!m_at.hasInputs || m_sheet.operandOf(Stage::Q, 0) != Stage::Norm1 ||
        !m_sheet.scene.options.norms)
        return;
    const TextStyle style = quietStyle(m_sheet);
    const Interval across{m_at.band(m_at.queries.front()).low, m_at.band(m_at.queries.back()).high};
    const QRectF rect =
        m_at.rect({m_at.inputCells.high + 4, m_at.inputCells.high + 4 + 1.3 * style.size}, across);
    m_sheet.box(rect, m_theme.panel, 5);
    drawFrame(m_sheet, rect, m_theme.muted, 1.4);
    if (m_sheet.inColumns())
        drawFitting(m_sheet, {tr("norm")}, rect, style);
    else if (rect.height() > textWidth(tr("norm"), style.face, style.size))
        m_sheet.upwardText(tr("norm"), rect, style);
    linkToPage(Stage::Norm1, rect);
}

// The input goes over the top of attention, to where the output is added to it.
void Flow::drawResidual(const QRectF &sum) {
    const Scene &scene = m_sheet.scene;
    if (!m_at.hasInputs || m_sheet.inColumns() || m_sheet.isNarrow() || scene.context ||
        (!scene.options.residual && scene.options.attention))
        return;
    const double left = std::midpoint(m_at.names.low, m_at.inputCells.high),
                 right = sum.left() - 21;
    const double top = m_at.top + 3, y = sum.top() + 13, r = 9;
    QPainterPath way({left, m_at.before(m_at.queries).low});
    way.lineTo(left, top + r);
    way.quadTo(left, top, left + r, top);
    way.lineTo(right - r, top);
    way.quadTo(right, top, right, top + r);
    way.lineTo(right, y - r);
    way.quadTo(right, y, right + r, y);
    way.lineTo(sum.left() - 1, y);
    drawArrowAlong(m_sheet, way, {right, y}, m_theme.muted, 2.4);
}

// The output is not the end, and does not replace the token. With a block, each step has numbers.
void Flow::drawRestOfLayer() {
    m_sheet.layer("flow/rest");
    const Scene &scene = m_sheet.scene;
    const bool isStacked = scene.block && m_sheet.isNarrow();
    QRectF rest = isStacked ? roomBelow(m_sheet, m_sheet.lastStacked.adjusted(1, 0, -1, 0), 260)
                            : m_at.restOfLayer;
    if (rest.isEmpty())
        return;
    const Faded faded(m_sheet, std::max(0.0, 3 * eased(m_sheet, Blend) - 2));
    if (hasFigure(scene, m_head, "page:block"))
        m_sheet.hotspot({.rect = rest, .action = Hotspot::ShowFigure, .figure = "page:block"});
    const TextStyle style = quietStyle(m_sheet);
    const std::vector<LayerStep> steps = stepsAfterOutput(scene);
    if (!scene.block) {
        drawFrame(m_sheet, rest, m_theme.hatch, 1.2, true);
        rest.adjust(8, 0, -8, -7);
        m_sheet.text(tr("then, in a transformer"), takeTop(rest, 30), style);
    }
    const auto count = int(steps.size());
    const double gap = std::min(18.0, 0.24 * rest.height() / count),
                 pitch = (rest.height() + gap) / count;
    double x = std::max(rest.center().x(), m_at.weights.high + 36), from = m_at.outputHeading().low;
    QStringList spoken;
    for (int step = 0; step < count; ++step) {
        QRectF rect = isStacked ? takeTop(rest, pitch).adjusted(0, 0, 0, -gap)
                                : takeBottom(rest, pitch).adjusted(0, gap, 0, 0);
        if (isStacked)
            m_sheet.arrow({rect.center().x(), rect.top() - 15}, {rect.center().x(), rect.top() - 1},
                          m_theme.muted);
        else if (step > 0 || !m_at.isBesideOutput)
            m_sheet.arrow({x, from - 1}, {x, rect.bottom() + 1},
                          scene.block ? m_theme.muted : m_theme.hatch);
        else if (m_sheet.inColumns())
            m_sheet.arrow({m_at.band(m_at.output).high + 4, rect.bottom() - 16},
                          {rect.left() - 2, rect.bottom() - 16}, m_theme.muted);
        else
            m_sheet.arrow({m_at.outputCells.high + 1, m_at.output.middle},
                          {rect.left() - 1, m_at.output.middle}, m_theme.muted);
        m_sheet.box(rect, m_theme.panel, 7);
        from = rect.top();
        x = rect.center().x();
        if (scene.block && step == 1)
            drawResidual(rect);
        if (const std::optional<Stage> stage = steps[step].stage) {
            const QRectF cells = takeBottom(rect, std::min(34.0, rect.height() - 1.3 * style.size))
                                     .adjusted(4, 0, -4, -4);
            const int columns = std::min(m_at.columnsOf(*stage), 8);
            const ColourScale scale = colourScale(m_sheet, *stage, 0);
            QRectF row = cells;
            for (const int column : indicesOf({0, columns})) {
                const Cell cell(*stage, 0, m_listener, column);
                const QRectF place =
                    takeLeft(row, cells.width() / columns).adjusted(0.6, 0, -0.6, 0);
                drawLooseCell(m_sheet, cell, place, m_at.numberSize(place.width(), scale), false,
                              scale);
                link(cell, place);
            }
            spoken << spokenRows(m_sheet, {*stage, 0}, {m_listener});
        }
        if (steps[step].stage == Stage::Combined && !scene.outputWeights.empty())
            drawMath(m_sheet,
                     MathBox(math::row({math::op("×"), symbolOf(Stage::WO), math::op("="),
                                        symbolOf(Stage::Combined)})),
                     rect, m_sheet.legible(16), Qt::AlignHCenter);
        else
            m_sheet.text(steps[step].name, rect, style);
    }
    m_sheet.say(spoken.join(". "));
}

} // namespace attention::figures
