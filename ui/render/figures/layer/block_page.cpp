#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/base/ranking.h"
#include "core/graph/formulas.h"
#include "core/lesson/layer_edits.h"
#include "core/teach/sentences.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"
#include "ui/render/figures/layer/feed_forward_view.h"
#include "ui/render/figures/layer/stream_bars.h"

#include <numeric>

namespace attention::figures {
namespace {

constexpr double headingRoom = 46, pad = 7, plusRadius = 15;

// Attention or the feed-forward step: it reads the stream, and its result is added back.
struct Branch {
    Stage result;
    Role role;
    bool isOn = false;
    QRectF box = {}, added = {};
    QPointF leaves = {}, sum = {};
};

// A formula in the colours of the bars: the stream is neutral, and each branch has its own.
Expression inStreamColours(Expression formula) {
    const QString text = toText(formula);
    const bool isAttention = text == toText(symbolOf(Stage::Combined));
    if (isAttention || text == toText(symbolOf(Stage::FeedForward)))
        return math::inRole(isAttention ? Role::Attention : Role::Output, std::move(formula));
    formula.role = Role::Neutral;
    for (Expression &child : formula.children)
        child = inStreamColours(std::move(child));
    return formula;
}

// The stream runs across the page with its branches below; in a narrow room, down the left side.
class BlockPicture {
public:
    BlockPicture(Sheet &sheet, const QRectF &area)
        : m_sheet(sheet), m_theme(sheet.theme), m_scene(sheet.scene), m_down(sheet.isNarrow()),
          m_isPost(m_scene.block && m_scene.block->order == BlockForm::Post),
          m_bars(sheet, places(),
                 m_down
                     ? std::clamp(1.11 * sheet.legible(13) * m_scene.group.x.columns(), 80.0, 150.0)
                     : std::min(240.0, (area.height() - 142) / 2)) {
        m_branches[0].isOn = !m_scene.block || m_scene.options.attention;
        m_branches[1].isOn = m_scene.hasFeedForward() && m_scene.options.feedForward;
        if (m_down)
            layOutDown(area);
        else
            layOutAcross(area);
    }

    void draw() {
        drawStream();
        for (int index = 0; index < 2; ++index) {
            drawWays(index);
            drawBox(index);
            drawAdded(index);
        }
        for (int index = 0; index < 3; ++index)
            drawStation(index);
        drawKey();
    }

private:
    const Node *station(int index) const {
        const std::array stages{streamStage(m_scene), m_isPost ? Stage::Norm1 : Stage::Residual1,
                                Stage::BlockOutput};
        return m_sheet.frame.snapshot().graph().find({stages[index], 0});
    }
    std::vector<const Node *> places() const {
        if (!m_scene.block)
            return {station(0)};
        std::vector<const Node *> all{station(0), station(1), station(2)};
        if (m_scene.options.attention)
            all.push_back(&m_sheet.node(Stage::Combined));
        if (m_scene.hasFeedForward() && m_scene.options.feedForward)
            all.push_back(&m_sheet.node(Stage::FeedForward));
        return all;
    }
    bool has(int index) const {
        return index == 0 ? m_scene.block.has_value() : m_scene.hasFeedForward();
    }
    bool isCut(int index) const {
        return !m_scene.block || (m_branches[index].isOn && !m_scene.options.residual);
    }

    void layOutAcross(const QRectF &area) {
        const double height = m_bars.height(), names = m_bars.namesWidth();
        const double boxHeight = std::max(height + 30, 116.0);
        const double spare = std::max(0.0, area.height() - 112 - height - boxHeight);
        const double top = area.top() + headingRoom + pad + spare / 3;
        const double width = (m_isPost ? 0.2 : 0.235) * (area.width() - names);
        const double pitch = (area.width() - names - width - 18) / 2;
        m_names = {area.left(), top, names, height};
        for (int index = 0; index < 3; ++index)
            m_stations[index] = {area.left() + names + pad + index * pitch, top, width, height};
        const double below = top + height + 58 + spare / 3;
        const double half = (area.width() - std::max(0.1 * area.width(), 74.0)) / 2;
        for (int index = 0; index < 2; ++index) {
            Branch &branch = m_branches[index];
            QRectF room(area.left() + 1 + index * half, below, half - 14, boxHeight);
            branch.added = takeRight(room, width).adjusted(0, 28, 0, 0);
            branch.box = room.adjusted(0, 0, -26, 0);
            branch.leaves = {std::midpoint(std::max(branch.box.left(), m_stations[index].left()),
                                           std::min(branch.box.right(), m_stations[index].right())),
                             top + height + pad};
            branch.sum = {m_stations[index].right() + (m_isPost ? 0.2 : 0.5) * (pitch - width),
                          top + height / 2};
        }
        m_key = QRectF(QPointF(area.left() + 2 * half, below), area.bottomRight());
    }

    void layOutDown(const QRectF &area) {
        const double height = m_bars.height(), names = m_bars.namesWidth();
        // So short that a phone has all in sight. No branch leaves the last station, so it moves
        // up.
        const double boxHeight = 39 + 4.65 * m_sheet.legible(14), pitch = boxHeight + height + 84;
        const double width = (area.width() - names - 44) / 2;
        const QRectF room = roomBelow(
            m_sheet, area, 2 * pitch + height + headingRoom + (m_scene.layerCount() > 1 ? 30 : 0));
        for (int index = 0; index < 3; ++index)
            m_stations[index] = {room.left() + names + pad,
                                 room.top() + headingRoom + pad + index * pitch -
                                     (index == 2 ? 36 : 0),
                                 width, height};
        m_names = {room.left(), m_stations[0].top(), names, height};
        for (int index = 0; index < 2; ++index) {
            Branch &branch = m_branches[index];
            const QRectF &from = m_stations[index];
            branch.leaves = {from.right() + pad, from.top() + 2};
            branch.box = {room.right() - width - 1, from.top() + 28, width, boxHeight};
            branch.added = {branch.box.left(), branch.box.bottom() + 42, width, height};
            branch.sum = {from.center().x(), from.bottom() + (m_isPost ? 26 : 44)};
        }
        m_key = QRectF(m_branches[1].added.bottomLeft() + QPointF(0, 8), room.bottomRight());
    }

    // Where the residual is off, the stream is broken between the branch and the sum.
    void drawStream() {
        m_sheet.layer("block/stream", Layer::Backdrop);
        const QRgb water = mix(m_theme.background, m_theme.muted, 0.13);
        const auto bedOf = [&](int index) {
            return m_stations[index].adjusted(-pad, -pad, pad, pad);
        };
        for (int index = 0; index < 3; ++index)
            if (station(index))
                m_sheet.box(bedOf(index), water, 9);
            else
                drawFrame(m_sheet, bedOf(index), m_theme.hatch, 1.2, true);
        for (int index = 0; index < 2; ++index) {
            const QPointF sum = m_branches[index].sum;
            const QRectF from = bedOf(index), to = bedOf(index + 1);
            const double wide = m_down ? 64 : std::min(64.0, from.height());
            const auto reach = [&](double start, double end) {
                return m_down ? QRectF(sum.x() - wide / 2, start, wide, end - start)
                              : QRectF(start, sum.y() - wide / 2, end - start, wide);
            };
            const double at = m_down ? sum.y() : sum.x();
            const QRectF before = reach(m_down ? from.bottom() : from.right(), at);
            if (isCut(index))
                drawFrame(m_sheet, before, m_theme.hatch, 1.2, true);
            else
                m_sheet.box(before, water);
            const QRectF after = reach(at, m_down ? to.top() - headingRoom : to.left());
            if (m_scene.block)
                m_sheet.box(after, water);
        }
    }

    void drawNorm(int index, QPointF centre) {
        const bool isOn = has(index) && m_scene.options.norms;
        const double size = m_sheet.legible(14);
        const QString text = isOn || !has(index) ? tr("norm") : tr("no norm");
        const QRectF rect = rectAround(centre, pillSize(text, size));
        if (isOn) {
            drawPill(m_sheet, text, centre, size, m_theme.muted);
            const Stage stage = index == 0 ? Stage::Norm1 : Stage::Norm2;
            m_sheet.hotspot(
                {rect, stageTitle(stage), Hotspot::GoTo, Cell(stage, 0, listenerOf(m_sheet), 0)});
            return;
        }
        m_sheet.box(rect, m_theme.background, rect.height() / 2);
        drawFrame(m_sheet, rect, m_theme.hatch, 1.2, true);
        m_sheet.text(text, rect, {size, m_theme.muted, Face::Regular, Qt::AlignHCenter});
    }

    void drawWays(int index) {
        m_sheet.layer(QString("block/ways%1").arg(index));
        const Branch &branch = m_branches[index];
        const QRgb colour = branch.isOn ? m_theme.colour(branch.role) : m_theme.rule;
        const auto bent = [&](QPointF from, QPointF to) { // It leaves and arrives upright.
            const double middle = (from.y() + to.y()) / 2;
            return Curve{from, {from.x(), middle}, {to.x(), middle}, to};
        };
        const auto drawWay = [&](const Curve &curve, double t) {
            m_sheet.stroke(curve.path(), m_theme.rule, 2);
            if (const Curve part = curve.upTo(t); t > 0.05)
                drawArrowAlong(m_sheet, part.path(), part.second, colour, 3);
        };
        const QPointF door(m_down ? branch.box.center().x() : branch.leaves.x(),
                           branch.box.top() - 1);
        const QPointF corner(door.x(), branch.leaves.y());
        const Curve in =
            m_down ? Curve{branch.leaves, corner, corner, door} : bent(branch.leaves, door);
        drawWay(in, eased(m_sheet, 2 * index));
        const QPointF back(branch.added.left() - 3, branch.added.top() - 12);
        const Curve out = m_down ? Curve::level(back, branch.sum + QPointF(plusRadius, 0))
                                 : bent({branch.added.center().x(), branch.added.top() - 30},
                                        branch.sum + QPointF(0, plusRadius));
        if (m_scene.block) {
            drawWay(out, eased(m_sheet, 2 * index + 1));
            const QPointF exit = m_down ? QPointF(branch.box.center().x(), branch.box.bottom() + 2)
                                        : QPointF(branch.box.right() + 2, branch.box.center().y());
            const QPointF step = m_down ? QPointF(0, 13) : QPointF(20, 0);
            drawWay({exit, exit, exit, exit + step}, 1);
        }
        const bool adds = m_scene.block && branch.isOn && !isCut(index);
        if (adds)
            drawPlus(m_sheet, branch.sum, plusRadius, colour);
        else
            drawDisc(m_sheet, branch.sum, m_scene.block && branch.isOn ? 11 : 8,
                     m_scene.block ? colour : m_theme.rule);
        const QRectF &next = m_stations[index + 1];
        const QPointF beyond =
            m_down ? branch.sum + QPointF(0, 40)
                   : QPointF((branch.sum.x() + plusRadius + next.left() - pad) / 2, branch.sum.y());
        drawNorm(index, m_isPost ? beyond : in.at(m_down ? 0.3 : 0.4));
    }

    void drawBox(int index) {
        m_sheet.layer(QString("block/box%1").arg(index));
        const Branch &branch = m_branches[index];
        const Faded faded(m_sheet, std::lerp(0.3, 1, eased(m_sheet, 2 * index)));
        TextStyle style = boldStyle(m_sheet, branch.role);
        style.colour = branch.isOn ? style.colour : m_theme.muted;
        drawFrame(m_sheet, branch.box, branch.isOn ? style.colour : m_theme.hatch,
                  branch.isOn ? 2 : 1.2, !branch.isOn);
        QRectF rest = branch.box.adjusted(7, 3, -7, -8);
        drawFitting(m_sheet, {index == 0 ? tr("Attention") : tr("Feed-forward")}, takeTop(rest, 27),
                    style);
        if (!branch.isOn) {
            drawFitting(m_sheet, {has(index) ? tr("switched off") : tr("not in this scene")}, rest,
                        quietStyle(m_sheet));
            return;
        }
        m_sheet.hotspot({.rect = branch.box,
                         .action = Hotspot::ShowFigure,
                         .figure = index == 0 ? "table" : "page:block/feed-forward"});
        if (index == 0)
            drawShares(rest);
        else
            drawSmallNetwork(m_sheet, rest);
    }

    // Whom the token hears, in the head on show.
    void drawShares(QRectF rest) {
        const int query = listenerOf(m_sheet), head = m_sheet.frame.head();
        const double size = m_sheet.legible(14);
        const Row weights = visibleWeights(m_sheet, query);
        const std::vector<int> keys =
            strongest(weights, std::clamp(int(rest.height() / (1.55 * size)), 1, 5));
        const double pitch = std::min(44.0, rest.height() / double(keys.size()));
        takeTop(rest, (rest.height() - pitch * double(keys.size())) / 2);
        double badge = 0;
        for (const int key : keys)
            badge = std::max(badge, badgeWidth(m_sheet, Axis::Keys, {key, 1}, size));
        for (const int key : keys) {
            const Cell cell(Stage::Weights, head, query, key);
            QRectF lane = takeTop(rest, pitch).adjusted(0, 1, 0, -1);
            linkTo(m_sheet, cell, lane);
            outlineIfTraced(m_sheet, cell, lane);
            drawMarker(m_sheet, Axis::Keys, key, takeLeft(lane, std::min(badge, lane.width() / 2)),
                       size);
            if (m_sheet.options.numbers)
                drawFitting(m_sheet,
                            {m_sheet.frame.isHidden(cell) ? hiddenMark(m_sheet, cell)
                                                          : formatPercent(weights[key])},
                            takeRight(lane, 3 * size),
                            {size, m_theme.ink, Face::Regular, Qt::AlignRight});
            m_sheet.box({lane.left() + 2, lane.center().y() - 6, weights[key] * lane.width(), 12},
                        m_sheet.person(Axis::Keys, key), 2);
        }
        m_sheet.say(listeningSentence(m_sheet.frame, query));
    }

    void drawAdded(int index) {
        m_sheet.layer(QString("block/added%1").arg(index));
        const Branch &branch = m_branches[index];
        if (!m_scene.block || !branch.isOn)
            return;
        const Faded faded(m_sheet, std::max(0.0, 2 * eased(m_sheet, 2 * index) - 1));
        const QRectF heading(branch.added.left(), branch.added.top() - 28, branch.added.width(),
                             26);
        drawLabel(heading, symbolOf(branch.result), isCut(index) ? tr("replaces") : tr("is added"),
                  branch.role);
        m_bars.draw(m_sheet.node(branch.result), branch.added);
        m_bars.drawNamesWithin(m_sheet.node(branch.result), branch.added);
    }

    void drawLabel(QRectF rect, Expression symbol, const QString &words, Role role) {
        const MathBox box(math::inRole(role, std::move(symbol)));
        const TextStyle style = quietStyle(m_sheet, Qt::AlignLeft);
        const double size = m_sheet.legible(18);
        const double both = box.width * size + 6 + textWidth(words, style.face, style.size);
        takeLeft(rect, std::max(0.0, rect.width() - both) / 2 - 0.5);
        takeLeft(rect, drawMath(m_sheet, box, rect, size).width() + 6);
        drawFitting(m_sheet, {words}, rect, style);
    }

    void drawStation(int index) {
        const Node *place = station(index);
        if (!place)
            return;
        m_sheet.layer(QString("block/heading%1").arg(index));
        const QRectF &bars = m_stations[index];
        QRectF heading(bars.left() - pad - 4, bars.top() - pad - headingRoom,
                       bars.width() + 2 * pad + 8, headingRoom - 2);
        const QStringList words{tr("comes in"), tr("after attention"), tr("goes out")};
        drawFitting(m_sheet, {words[index]}, takeBottom(heading, 19), quietStyle(m_sheet));
        // The block's output is a copy, and takes the formula of what it copies.
        const Node &made = index == 2 ? place->operand(0) : *place;
        MathBox formula(inStreamColours(m_sheet.oriented(
            formulaOf(m_scene, place->id.stage, 0, made.operation->formula(made, m_scene)))));
        if (index == 0 || !m_sheet.options.formula ||
            formula.sizeWithin(heading.size(), 20) < m_sheet.legible(14))
            formula = MathBox(inStreamColours(symbolOf(place->id.stage)));
        drawMath(m_sheet, formula, heading, 20, Qt::AlignHCenter);
        if (index == 0 || m_down)
            m_bars.drawNames(m_names.translated(0, bars.top() - m_names.top()));

        m_sheet.layer(QString("block/station%1").arg(index));
        const double t = index == 0 ? 1 : eased(m_sheet, 2 * index - 1);
        const Faded faded(m_sheet, std::min(1.0, 3 * t));
        m_bars.draw(*place, bars, std::max(0.0, 2 * t - 1));
    }

    // Whose stream it is, and the place of this layer among the others.
    void drawKey() {
        m_sheet.layer("block/key");
        const int token = listenerOf(m_sheet), layers = m_scene.layerCount();
        const QRectF corner(m_names.left(), m_names.top() - pad - headingRoom, m_names.width() - 6,
                            headingRoom - 2);
        if (hasFaces(m_scene, Axis::Queries))
            drawFace(m_sheet, corner.center(), std::min(19.0, corner.width() / 2),
                     m_sheet.person(Axis::Queries, token));
        else
            drawMarker(m_sheet, Axis::Queries, token, corner, m_sheet.legible(15));
        QRectF rest = m_key;
        if (const QString note = m_bars.omitted(); !note.isEmpty())
            m_sheet.paragraph(note, takeBottom(rest, 3 * lineSpacing * m_sheet.legible(13)),
                              {m_sheet.legible(13), m_theme.muted, Face::Regular, Qt::AlignRight});
        if (layers == 1)
            return;
        m_sheet.hotspot(
            {.rect = rest, .action = Hotspot::ShowFigure, .figure = "page:block/layers"});
        const int fitting = std::max(1, int(rest.height() / 32));
        for (const int layer : indicesOf(around(m_scene.shownLayer(), fitting, layers))) {
            const QRectF card = takeTop(rest, 32).adjusted(2, 0, 0, -5);
            const bool shown = layer == m_scene.shownLayer();
            drawFrame(m_sheet, card, shown ? m_theme.accent : m_theme.hatch, shown ? 2 : 1);
            TextStyle style = quietStyle(m_sheet);
            style.colour = shown ? m_theme.accent : style.colour;
            drawFitting(m_sheet, {tr("layer %1").arg(layer + 1), QString::number(layer + 1)}, card,
                        style);
        }
    }

    Sheet &m_sheet;
    const Theme &m_theme;
    const Scene &m_scene;
    bool m_down, m_isPost;
    StreamBars m_bars;
    std::array<Branch, 2> m_branches{
        {{Stage::Combined, Role::Attention}, {Stage::FeedForward, Role::Output}}};
    std::array<QRectF, 3> m_stations;
    QRectF m_names, m_key;
};

// `sentence` takes the features that a stage changes most, and by how much.
QString largestChange(const Sheet &sheet, Stage stage, const QString &sentence,
                      const QString &none) {
    const int token = listenerOf(sheet), decimals = sheet.frame.view().decimals;
    if (sheet.frame.isHidden({stage, 0, token}))
        return {};
    Row sizes = sheet.frame.snapshot().row(sheet.node(stage), token);
    for (double &size : sizes)
        size = std::abs(size);
    const std::vector<int> features = leaders(sizes, decimals);
    QStringList names;
    for (const int feature : features)
        names << isolated(sheet.frame.label(Axis::Features, feature));
    const double size = sizes[features.front()];
    return roundShown(size, decimals) == 0
               ? none
               : sentence.arg(joinNames(names), formatShown(size, decimals));
}

QString summary(const Sheet &sheet) {
    const Options &on = sheet.scene.options;
    if (!sheet.scene.block)
        return tr("This scene ends with attention. A transformer adds its output to the token, and "
                  "goes on.");
    if (!on.residual && (on.attention || on.feedForward))
        return tr("Without the residual, each result replaces what was there.");
    const QStringList sentences{
        on.attention ? largestChange(sheet, Stage::Combined, tr("Attention moves %1 most, by %2."),
                                     tr("Attention adds nothing."))
                     : tr("Attention is off."),
        !sheet.scene.hasFeedForward() ? QString()
        : on.feedForward
            ? largestChange(sheet, Stage::FeedForward, tr("Feed-forward moves %1 most, by %2."),
                            tr("Feed-forward adds nothing."))
            : tr("Feed-forward is off.")};
    const QString name = isolated(sheet.frame.label(Axis::Queries, listenerOf(sheet))),
                  said = joinWords(sentences);
    return said.isEmpty() ? tr("What does the layer add for %1?").arg(name) : labelled(name, said);
}

QString proseWithoutAPart(const Scene &scene) {
    const Options &on = scene.options;
    if (scene.block && !scene.hasFeedForward())
        return tr(
            "A token’s numbers run through the layer as a stream. Attention reads it and adds "
            "something to it; this scene ends there.");
    return !scene.block || (on.attention && on.feedForward && on.residual)
               ? QString()
               : tr("A token’s numbers run through the layer as a stream. What is dashed is "
                    "switched off.");
}

} // namespace

QList<FigureInfo> blockPage() {
    return {
        {.name = "page:block",
         .title = tr("The whole layer"),
         .tab = tr("Stream"),
         .brief = tr("Block"),
         .applies =
             [](const Scene &scene, int) {
                 return hasStage(scene, Stage::X, 0) && hasStage(scene, Stage::Combined, 0);
             },
         .offer = {tr("Add the rest of the layer"), [](const Scene &scene) { return !scene.block; },
                   [](Scene &scene) { setBlock(scene, true); }},
         .prose = tr("A token’s numbers run through the layer as a stream. Attention and the "
                     "feed-forward step each read it, and add something to it."),
         .otherProse = proseWithoutAPart,
         .summary = summary,
         .beats = {tr("First, attention"), tr("The stream after attention"),
                   tr("Then the feed-forward step"), tr("The stream that goes out")},
         .draw = [](Sheet &sheet, const QRectF &area) { BlockPicture(sheet, area).draw(); }}};
}

} // namespace attention::figures
