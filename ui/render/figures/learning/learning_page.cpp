#include "ui/render/figures/learning/learning_parts.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/graph/training.h"
#include "core/lesson/goal_edits.h"
#include "core/ops/loss.h"
#include "ui/render/draw/axes.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/round_table.h"
#include "ui/render/draw/tokens.h"

namespace attention::figures {
namespace {

// Nothing while it would give a hidden value away.
std::optional<double> shownLoss(const Sheet &sheet) {
    const Cell loss(Stage::Loss, 0, 0, 0);
    return sheet.frame.isHidden(loss) ? std::nullopt
                                      : std::optional(sheet.frame.snapshot().value(loss));
}

// Weights that are to be shared out have a loss even when they are just right.
double leastLoss(const Scene &scene) {
    if (!scene.goal || scene.goal->stage != Stage::Weights)
        return 0;
    const Matrix &target = scene.goal->target;
    double least = 0;
    for (int row = 0; row < target.rows(); ++row) {
        double sum = 0;
        for (int key = 0; key < target.columns(); ++key)
            if (ops::Loss::counts(scene, row, key)) {
                sum += target(row, key);
                least -= target(row, key) * std::log(target(row, key));
            }
        least += sum > 0 ? sum * std::log(sum) : 0;
    }
    return least;
}

void drawLossHeading(Sheet &sheet, std::optional<double> loss, QRectF rest) {
    using namespace math;
    Expression value =
        loss ? number(*loss, formatShown(*loss, sheet.frame.view().decimals)) : hiddenNumber();
    value.cell = Cell(Stage::Loss, 0, 0, 0);
    const TextStyle style{sheet.legible(16), sheet.theme.ink, Face::Bold};
    takeLeft(rest, sheet.text(tr("The loss"), rest, style).width() + 14);
    MathBox line(row({sheet.options.formula ? sheet.formula(Stage::Loss) : symbolOf(Stage::Loss),
                      op("="), value}));
    if (line.sizeWithin(rest.size(), 22) < sheet.legible(15))
        line = MathBox(row({symbolOf(Stage::Loss), op("="), value}));
    drawMath(sheet, line, rest, 22);
}

// The curve stays above the line, so the room below is free for its name.
void drawLeastLoss(Sheet &sheet, const Plot &plot, double least) {
    const QPointF start = plot.map({0, least});
    const QString name = tr("The least that the loss can be: %1")
                             .arg(formatShown(least, sheet.frame.view().decimals));
    sheet.line(start, {plot.rect.right(), start.y()}, sheet.theme.muted, 1.2, true);
    sheet.hotspot({{start.x(), start.y() - 5, plot.rect.width(), 10}, name});
    const double size = sheet.legible(14), width = textWidth(name, Face::Regular, size) + 8;
    const QRectF label(plot.rect.right() - width - 2, start.y() + 6, width, 1.35 * size);
    if (!plot.rect.contains(label))
        return;
    sheet.box(label, sheet.theme.background);
    sheet.text(name, label, {size, sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
}

QString lossSentence(const Sheet &sheet, std::optional<double> loss) {
    if (sheet.frame.snapshot().overflows({Stage::Loss, 0}))
        return sheet.frame.snapshot().overflowOf({Stage::Loss, 0});
    if (!loss)
        return tr("The loss is one number for how far the goal is.");
    const LossCurve &curve = sheet.scene.lossCurve;
    const int decimals = sheet.frame.view().decimals;
    const QString now = formatShown(*loss, decimals);
    if (curve.steps == 0)
        return tr("The loss is %1. Learning moves the matrices so that it falls.").arg(now);
    const QString first = formatShown(curve.losses.first(), decimals);
    if (now == first)
        return trn("After %n {step|steps}, the loss is still %1.", curve.steps).arg(now);
    return (*loss < curve.losses.first()
                ? trn("In %n {step|steps}, the loss has fallen from %1 to %2.", curve.steps)
                : trn("In %n {step|steps}, the loss has risen from %1 to %2.", curve.steps))
        .arg(first, now);
}

QString summary(const Sheet &sheet) {
    return canLearn(sheet.scene)
               ? lossSentence(sheet, shownLoss(sheet))
               : tr("Nobody chooses a real model’s matrices. It learns them from a goal.");
}

void learning(Sheet &sheet, const QRectF &area) {
    if (!canLearn(sheet.scene)) {
        drawRoundTable(sheet, roomBelow(sheet, area, 320), false);
        return;
    }
    QRectF rest = area;
    const QRectF table = takeSide(sheet, rest, Qt::LeftEdge, 0.44 * area.width(), 18);
    const auto part = [&](double height) {
        return sheet.isNarrow() ? roomBelow(sheet, area, height) : takeTop(rest, height);
    };
    drawRoundTable(sheet, roomBelow(sheet, table, 300), false);
    if (sheet.scene.goal)
        goalPanel(sheet, part(std::min(goalPanelHeight(sheet),
                                       sheet.isNarrow() ? 400 : 0.5 * area.height())));
    lossChart(sheet, part(sheet.isNarrow() ? 240 : rest.height()));
}

} // namespace

void lossChart(Sheet &sheet, const QRectF &area) {
    const Theme &theme = sheet.theme;
    const LossCurve &curve = sheet.scene.lossCurve;
    const std::optional<double> loss = shownLoss(sheet);
    QRectF rest = area;
    sheet.layer("loss/heading");
    drawLossHeading(sheet, loss, takeTop(rest, 50).adjusted(0, 4, 0, 0));

    QList<QPointF> points;
    for (int kept = 0; loss && kept < curve.losses.size(); ++kept)
        points << QPointF(kept * curve.stride(), std::clamp(curve.losses[kept], 0.0, 1e300));
    points << QPointF(curve.steps, std::clamp(loss.value_or(0), 0.0, 1e300));
    sheet.layer("loss/frame");
    const double size = sheet.legible(14);
    const double unit = textWidth(tr("steps"), Face::Regular, size) + 2;
    const Plot plot{rest.adjusted(3.8 * size, 10, -unit - 10, -24),
                    steadyAxis(sheet, "loss/steps", {0, std::max(10.0, 1.0 * curve.steps)}),
                    steadyAxis(sheet, "loss", {0, std::ranges::max(points, {}, &QPointF::y).y()})};
    if (plot.rect.height() < 44)
        return;
    drawGridLines(sheet, plot, Qt::Vertical);
    drawGridLines(sheet, plot, Qt::Horizontal, true);
    sheet.text(tr("steps"), {plot.rect.right() + 10, plot.rect.bottom() - 15, unit, 19},
               {size, theme.muted});
    if (!loss)
        return;

    sheet.layer("loss/curve");
    sheet.say(lossSentence(sheet, loss));
    if (const double least = leastLoss(sheet.scene); least > 0.02 * plot.y.high)
        drawLeastLoss(sheet, plot, least);
    QPainterPath path(plot.map(points.first()));
    for (const QPointF point : std::as_const(points))
        path.lineTo(plot.map(point));
    if (points.size() > 1)
        sheet.add(Stroke{path, theme.accent, 2.6, false, true},
                  path.boundingRect().adjusted(-3, -3, 3, 3));
    drawDisc(sheet, plot.map(points.last()), 4.5, theme.accent);
}

QList<FigureInfo> learningPage() {
    return {
        {.name = "page:learning",
         .title = tr("Where the weights come from"),
         .tab = tr("Learn"),
         .brief = tr("Learning"),
         .applies = needs(Stage::Scores),
         .offer = {tr("Set a goal to learn"), [](const Scene &scene) { return !canLearn(scene); },
                   [](Scene &scene) { suggestGoal(scene, Stage::Weights); }},
         .prose = tr("Each step moves every weight downhill. Too long a step overshoots."),
         .hint = tr("A goal’s diamonds can be dragged."),
         .summary = summary,
         .draw = learning},
        {.name = "page:learning/step",
         .title = tr("One step downhill"),
         .tab = tr("One step"),
         .applies =
             [](const Scene &scene, int head) {
                 return canLearn(scene) && hasStage(scene, Stage::Scores, head);
             },
         .prose = tr("Each arrow points the way that lowers the loss: against the gradient."),
         .hint = tr("Click a slider for its step."),
         .summary = summary,
         .draw = stepPanel}};
}

QList<FigureInfo> lossFigure() {
    return {{.name = "chart:loss",
             .title = tr("The loss, step by step"),
             .kind = FigureInfo::Chart,
             .applies = [](const Scene &scene, int) { return canLearn(scene); },
             .dependsOnHead = false,
             .draw = lossChart}};
}

} // namespace attention::figures
