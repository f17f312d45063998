#include "ui/render/figures/layer/feed_forward_view.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/ranking.h"
#include "core/ops/block/activation.h"
#include "core/ops/symbols.h"
#include "ui/render/draw/loose_grid.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/figures/parts.h"

// The feed-forward step of one token, as units and wires.
namespace attention::figures {
namespace {

constexpr int mostWires = 24; // Between two columns of units.

// Some of a token's numbers in one stage, one under another.
struct Units {
    const Node &node;
    Span span;
    QRectF rect;

    double pitch() const { return rect.height() / span.count; }
    double yOf(int unit) const { return rect.top() + (unit - span.first + 0.5) * pitch(); }
};

// Of a real model's thousands of units nearly all are silent, so the strongest is sought out.
int leadingUnit(const Sheet &sheet, Axis axis) {
    constexpr int mostBrowsed = 64;
    const Node &passed = sheet.node(Stage::FeedForward).operand(0);
    const int token = listenerOf(sheet);
    if (axis != Axis::Hidden || axisLength(sheet.scene, axis, 0) <= mostBrowsed ||
        sheet.frame.isHidden(passed.id.at(token)))
        return 0;
    return strongest(sheet.frame.snapshot().row(passed, token), 1).front();
}

Span unitsOnShow(const Sheet &sheet, Axis axis, int most) {
    const auto &selection = sheet.frame.view().selection;
    const bool chosen = selection && stageInfo(selection->stage).columns == axis;
    return around(chosen ? selection->column : leadingUnit(sheet, axis), std::max(1, most),
                  axisLength(sheet.scene, axis, 0));
}

// A wire is as thick as its term of the product, so a unit at zero sends nothing on.
void drawWires(Sheet &sheet, const Units &from, const Units &to, double thickest) {
    const int token = listenerOf(sheet);
    const Snapshot &snapshot = sheet.frame.snapshot();
    const Row inputs = snapshot.row(to.node.operand(0), token);
    const Values weights = snapshot.values(to.node.operand(1));
    std::vector<std::pair<QLineF, bool>> wires; // With whether the term is negative.
    Row sizes;
    for (const int target : indicesOf(to.span))
        for (const int source : indicesOf(from.span))
            if (!sheet.frame.isHidden(to.node.id.at(token, target))) {
                const double term = inputs[source] * weights(source, target);
                wires.emplace_back(
                    QLineF(from.rect.right(), from.yOf(source), to.rect.left(), to.yOf(target)),
                    term < 0);
                sizes.push_back(std::abs(term));
            }
    const double largest = sizes.empty() ? 0 : std::ranges::max(sizes);
    const bool isGrey = sheet.theme.kind == Theme::Print;
    const QRgb negative =
        isGrey ? sheet.theme.ink : sheet.theme.palette(Role::Neutral, true).fills.back();
    // The fullest pictures get fewer, to be painted within a frame.
    for (const int index : strongest(sizes, wires.size() > 64 ? mostWires / 2 : mostWires)) {
        const auto &[line, isNegative] = wires[index];
        const double share = largest > 0 ? sizes[index] / largest : 0;
        if (share <= 0.02)
            continue;
        const QRgb colour = withAlpha(isNegative ? negative : sheet.theme.colour(Role::Output),
                                      std::lerp(0.35, 0.8, share));
        const double width = std::max(0.8, thickest * share);
        if (wires.size() > mostWires) // Many curves are a tangle, and slow to paint.
            sheet.line(line.p1(), line.p2(), colour, width, isGrey && isNegative);
        else
            sheet.stroke(Curve::level(line.p1(), line.p2()).path(), colour, width,
                         isGrey && isNegative);
    }
}

class Network {
public:
    explicit Network(Sheet &sheet)
        : m_sheet(sheet), m_token(listenerOf(sheet)), m_size(sheet.legible(16)),
          m_activated(sheet.node(Stage::Activated)),
          m_isGated(hasStage(sheet.scene, Stage::Gate, 0)) {}

    void draw(QRectF area) {
        const QRectF heading = takeTop(area, 34), foot = takeBottom(area, 24);
        const Span features =
            unitsOnShow(m_sheet, Axis::Features, std::min(12, int(area.height() / 26)));
        const Span hidden =
            unitsOnShow(m_sheet, Axis::Hidden, std::min(8, int(area.height() / 52)));
        const double names =
            std::min(m_size * m_sheet.widestLabel(Axis::Features, indicesOf(features)) + 9,
                     0.24 * area.width());
        const double cell = std::min(4 * m_size, area.width() / (m_isGated ? 9.5 : 8.2));
        const QRectF left = takeLeft(area, names);
        const QRectF right = takeRight(area, m_sheet.isNarrow() ? 0 : names);
        const Node &before = m_activated.operand(0), &result = m_sheet.node(Stage::FeedForward);
        const Units inputs{before.operand(0), features, takeLeft(area, cell)};
        const Units outputs{result, features, takeRight(area, cell)};
        QRectF middle = rectAround(area.center(), {(m_isGated ? 4.2 : 3) * cell, area.height()});
        const Units whole{m_activated, hidden, middle};
        const Units sums{before, hidden, takeLeft(middle, cell)};
        const Units curves{before, hidden, takeLeft(middle, cell)};
        const Units activated{m_activated, hidden, takeLeft(middle, cell)};

        m_sheet.layer("network/wires");
        drawWires(m_sheet, inputs, sums, 7);
        drawWires(m_sheet, whole, outputs, 7);
        for (const Units *units : {&inputs, &sums, &activated, &outputs})
            drawCells(*units, heading);
        if (m_isGated) {
            const QRectF times = takeLeft(middle, 0.2 * cell);
            drawCells({m_sheet.node(Stage::Up), hidden, middle}, heading);
            for (const int unit : indicesOf(hidden))
                m_sheet.text("×", rectAround({times.center().x(), whole.yOf(unit)}, {24, 20}),
                             quietStyle(m_sheet));
        }
        m_sheet.layer("network/names");
        for (const int feature : indicesOf(features)) {
            const QString name = m_sheet.frame.label(Axis::Features, feature);
            const double y = inputs.yOf(feature) - 10;
            m_sheet.text(name, {left.left(), y, left.width() - 8, 20},
                         {m_size, m_sheet.theme.ink, Face::Regular, Qt::AlignRight});
            m_sheet.text(name, {right.left() + 8, y, right.width() - 8, 20},
                         {m_size, m_sheet.theme.ink});
        }
        for (const int unit : indicesOf(hidden)) {
            drawNameAndBias(whole, m_isGated ? middle : sums.rect, unit);
            drawCurve(curves, unit);
        }
        drawFoot(foot, features.count, hidden.count);
    }

private:
    static double cellHeight(const Units &units) {
        const bool isNamedAbove = stageInfo(units.node.id.stage).columns == Axis::Hidden;
        return std::min(38.0, units.pitch() - (isNamedAbove ? 22 : 3));
    }

    void drawCells(const Units &units, const QRectF &heading) {
        const Cell &stage = units.node.id;
        m_sheet.layer(QString("network/") + stageInfo(stage.stage).name);
        m_sheet.say(spokenRows(m_sheet, stage, {m_token}));
        drawMath(m_sheet, MathBox(symbolOf(stage.stage)),
                 {units.rect.left(), heading.top(), units.rect.width(), heading.height() - 6}, 22,
                 Qt::AlignHCenter);
        const ColourScale scale = colourScale(m_sheet, stage.stage, 0);
        for (const int unit : indicesOf(units.span)) {
            const QRectF rect = rectAround({units.rect.center().x(), units.yOf(unit)},
                                           {units.rect.width(), cellHeight(units)});
            drawLooseCell(m_sheet, stage.at(m_token, unit), rect, m_size, false, scale);
            linkTo(m_sheet, stage.at(m_token, unit), rect);
        }
    }

    // The wires do not add up to U without its bias, which stands under it, or else by the name.
    void drawNameAndBias(const Units &whole, const QRectF &column, int unit) {
        QStringList names{m_sheet.frame.label(Axis::Hidden, unit)};
        const double y = whole.yOf(unit), away = cellHeight(whole) / 2 + 10;
        if (const Cell bias(Stage::BUp, 0, 0, unit);
            hasStage(m_sheet.scene, Stage::BUp, 0) && m_sheet.options.numbers) {
            const QString words = tr("bias %1").arg(m_sheet.frame.shown(bias));
            if (whole.pitch() < 84) {
                names = QStringList{names[0] + " · " + words, words};
            } else {
                const QRectF rect = rectAround({column.center().x(), y + away + 2}, {120, 20});
                drawFitting(m_sheet, {words}, rect, boldStyle(m_sheet, Role::Neutral));
                outlineIfTraced(m_sheet, bias, rect);
                linkTo(m_sheet, bias, rect);
            }
        }
        drawFitting(m_sheet, names,
                    rectAround({whole.rect.center().x(), y - away}, {whole.rect.width() + 70, 18}),
                    quietStyle(m_sheet));
    }

    // The activation, with a dot where this unit is on it.
    void drawCurve(const Units &units, int unit) {
        const QRectF rect = rectAround({units.rect.center().x(), units.yOf(unit)},
                                       {units.rect.width() - 14, cellHeight(units) - 6});
        const Cell cell = m_activated.id.at(m_token, unit);
        const bool isHidden = m_sheet.frame.isHidden(cell);
        const double value =
            isHidden ? 0 : m_sheet.frame.snapshot().value(units.node.id.at(m_token, unit));
        const double reach = std::max(3.0, std::abs(value));
        const auto at = [&](double x) {
            const double y = ops::Activation::of(m_sheet.scene.block->activation, x);
            return QPointF(rect.center().x() + x / reach * rect.width() / 2,
                           rect.bottom() - (0.1 + 0.9 * y / reach) * rect.height());
        };
        QPainterPath curve(at(-reach));
        for (int step = -11; step <= 12; ++step)
            curve.lineTo(at(step / 12.0 * reach));
        m_sheet.stroke(curve, m_sheet.theme.muted, 1.8);
        if (!isHidden)
            drawDisc(m_sheet, at(value), 4.5, m_sheet.theme.colour(Role::Output));
    }

    void drawFoot(QRectF foot, int features, int hidden) {
        m_sheet.layer("network/foot");
        const Scene &scene = m_sheet.scene;
        const QString name = m_sheet.frame.label(Axis::Queries, m_token);
        QString note = scene.options.feedForward
                           ? tr("%1 alone. A wire is as thick as what it carries.").arg(name)
                           : tr("The step is switched off, so none of this is added.");
        if (features * hidden > mostWires)
            note += ' ' + tr("Only the strongest are drawn.");
        if (m_isGated)
            note += ' ' + tr("U’s own wires are left out.");
        if (hasStage(scene, Stage::BDown, 0))
            note += ' ' + tr("F has a bias too.");
        const int all = axisLength(scene, Axis::Hidden, 0), width = scene.featureCount();
        const QString omitted = tr("On show: %1 of %2 numbers, %3 of %4 units.")
                                    .arg(features)
                                    .arg(width)
                                    .arg(hidden)
                                    .arg(all);
        drawFitting(m_sheet,
                    features < width || hidden < all ? QStringList{note + ' ' + omitted, omitted}
                                                     : QStringList{note, name},
                    foot, quietStyle(m_sheet));
    }

    Sheet &m_sheet;
    int m_token;
    double m_size;
    const Node &m_activated;
    bool m_isGated;
};

// Only a plain ReLU silences the units that are below zero.
QString smoothProse(const Scene &scene) {
    if (!scene.hasFeedForward())
        return {};
    if (hasStage(scene, Stage::Gate, 0))
        return tr(
            "Each hidden unit has two sums. The activation of its gate $G$ multiplies $U$, and "
            "the product, of either sign, writes the result.");
    return scene.block->activation == BlockForm::Relu
               ? QString()
               : tr("Each hidden unit looks for a pattern in one token’s numbers. The activation "
                    "is a smooth curve, so a unit below zero writes something too.");
}

QString unitsSummary(const Sheet &sheet) {
    const int token = listenerOf(sheet);
    const QString name = isolated(sheet.frame.label(Axis::Queries, token));
    const Node &passed = sheet.node(Stage::FeedForward).operand(0);
    if (sheet.frame.isHidden(passed.id.at(token)))
        return tr("Which units find their pattern in %1?").arg(name);
    const Row units = sheet.frame.snapshot().row(passed, token);
    if (!smoothProse(sheet.scene).isEmpty()) {
        const int largest = strongest(units, 1).front();
        return tr("For %1, no hidden unit passes on more than “%2”, with %3.")
            .arg(name, isolated(sheet.frame.label(Axis::Hidden, largest)),
                 sheet.frame.shown(passed.id.at(token, largest)));
    }
    const auto firing = std::ranges::count_if(units, [](double unit) { return unit > 0; });
    return trn("For %1, %n of the %2 hidden units {is|are} above zero.", firing)
        .arg(name, QString::number(units.size()));
}

} // namespace

void drawSmallNetwork(Sheet &sheet, const QRectF &rect) {
    const int token = listenerOf(sheet), most = std::clamp(int(rect.height() / 13), 1, 8);
    const Node &before = sheet.node(Stage::Activated).operand(0),
               &result = sheet.node(Stage::FeedForward);
    const auto column = [&](const Node &node, Axis axis, double share) {
        return Units{node,
                     unitsOnShow(sheet, axis, most),
                     {rect.left() + 6 + share * (rect.width() - 12), rect.top(), 0, rect.height()}};
    };
    const Units inputs = column(before.operand(0), Axis::Features, 0),
                hidden = column(result.operand(0), Axis::Hidden, 0.5),
                outputs = column(result, Axis::Features, 1);
    drawWires(sheet, inputs, column(before, Axis::Hidden, 0.5), 3);
    drawWires(sheet, hidden, outputs, 3);
    for (const Units *units : {&inputs, &hidden, &outputs})
        for (const int unit : indicesOf(units->span)) {
            const Cell cell = units->node.id.at(token, unit);
            const QPointF centre(units->rect.left(), units->yOf(unit));
            const double radius = std::min(units == &hidden ? 8.0 : 4.0, 0.44 * units->pitch());
            drawDisc(sheet, centre, radius,
                     units == &hidden ? sheet.theme.colour(Role::Output) : sheet.theme.muted);
            // A unit that is silent is a ring.
            if (units == &hidden && (sheet.frame.isHidden(cell) ||
                                     std::abs(sheet.frame.snapshot().value(cell)) < 0.005))
                drawDisc(sheet, centre, radius - 1.6, sheet.theme.background);
        }
}

FigureInfo feedForwardView() {
    return {.name = "page:block/feed-forward",
            .title = tr("The feed-forward step"),
            .tab = tr("Feed-forward"),
            .page = "page:block",
            .applies = needs(Stage::FeedForward),
            .formulas = {Stage::FeedForward},
            .prose =
                tr("Each hidden unit looks for a pattern in one token’s numbers. The activation "
                   "quietens those that do not find it, and the others write the result."),
            .otherProse = smoothProse,
            .summary = unitsSummary,
            .draw = [](Sheet &sheet, const QRectF &area) {
                Network(sheet).draw(roomBelow(sheet, area, 420));
            }};
}

} // namespace attention::figures
