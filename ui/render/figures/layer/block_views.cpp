#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "ui/render/draw/axes.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"
#include "ui/render/figures/layer/feed_forward_view.h"
#include "ui/render/figures/layer/stream_bars.h"

// A closer look at the block's norm, and a wider one at its layers.
namespace attention::figures {
namespace {

void norm(Sheet &sheet, const QRectF &area) {
    QList<Heatmap> heatmaps{
        {.stage = sheet.operandOf(Stage::Norm1, 0), .heading = Heatmap::Symbol}};
    for (const Stage stage : {Stage::Mean1, Stage::Spread1, Stage::Norm1})
        if (hasStage(sheet.scene, stage, 0))
            heatmaps << Heatmap{.stage = stage, .rowLabels = sheet.inColumns()};
    drawHeatmapRow(sheet, heatmaps, area, {.gap = 16});
}

// The stream before the first layer on show, and after each.
void layers(Sheet &sheet, const QRectF &area) {
    const Scene &scene = sheet.scene;
    const Graph &graph = sheet.frame.snapshot().graph();
    const int most = sheet.isNarrow() ? 4 : std::max(1, int(area.width() / 190) - 1);
    const Span shown = around(scene.shownLayer(), most, scene.layerCount());
    const auto nodeOf = [&](Stage stage, int layer) {
        return &graph[{stage, 0, Cell::all, Cell::all, layer - scene.shownLayer()}];
    };
    const Stage last = scene.block ? Stage::BlockOutput : Stage::Combined;
    std::vector<const Node *> places{
        &nodeOf(Stage::LayerInput, std::max(1, shown.first))->operand(0)};
    if (shown.first == 0)
        places[0] = nodeOf(
            scene.options.positions == Positions::Sinusoidal ? Stage::Embedded : Stage::X, 0);
    for (const int layer : indicesOf(shown))
        places.push_back(nodeOf(last, layer));

    QRectF rest = area;
    const Theme &theme = sheet.theme;
    sheet.layer("layers/legend");
    drawLegend(sheet, {tr("from attention"), tr("from feed-forward")},
               {partColour(theme, Role::Attention), partColour(theme, Role::Output)}, rest);
    const QRectF foot = takeFoot(sheet, rest, 24);
    const StreamBars bars(sheet, places, sheet.isNarrow() ? 170 : rest.height() - 50, true);
    const QString name = sheet.frame.label(Axis::Queries, listenerOf(sheet));
    const QString whose = tr("The stream of %1").arg(name), omitted = bars.omitted();
    drawFitting(sheet, {omitted.isEmpty() ? whose : whose + " · " + omitted, whose}, foot,
                quietStyle(sheet));
    if (!sheet.isNarrow())
        rest = rectAround(rest.center(), {rest.width(), bars.height() + 46});
    const double pitch = (rest.width() - bars.namesWidth() + 30) / double(places.size());
    for (int index = 0; index < std::ssize(places); ++index) {
        sheet.layer(QString("layers/%1/bed").arg(index), Layer::Backdrop);
        QRectF room = sheet.isNarrow()
                          ? roomBelow(sheet, rest, bars.height() + 46)
                          : takeLeft(rest, pitch - 30 + (index == 0 ? bars.namesWidth() : 0));
        const QRectF names = takeLeft(room, index == 0 || sheet.isNarrow() ? bars.namesWidth() : 0);
        const QRectF title = takeTop(room, 30);
        sheet.box(room, mix(theme.background, theme.muted, 0.13), 9);
        sheet.layer(QString("layers/%1/heading").arg(index));
        const int layer = shown.first + index;
        drawFitting(sheet, {layer == 0 ? tr("comes in") : tr("after layer %1").arg(layer)}, title,
                    boldStyle(sheet, Role::Neutral));
        if (names.width() > 0)
            bars.drawNames(names.adjusted(0, 38, 0, 0));
        if (const QRectF gap = takeLeft(rest, sheet.isNarrow() ? 0 : 30);
            gap.width() > 0 && index + 1 < std::ssize(places))
            sheet.arrow({gap.left() + 4, room.center().y()}, {gap.right() - 4, room.center().y()},
                        theme.muted);
        sheet.layer(QString("layers/%1").arg(index));
        bars.draw(*places[index], room.adjusted(8, 8, -4, -8));
    }
}

QString normSummary(const Sheet &sheet) {
    if (!sheet.scene.options.norms)
        return tr("The norms are switched off, so the numbers pass as they are.");
    const int token = listenerOf(sheet);
    const QString name = isolated(sheet.frame.label(Axis::Queries, token));
    const QString spread = sheet.frame.shown({Stage::Spread1, 0, token, 0});
    return hasStage(sheet.scene, Stage::Mean1, 0)
               ? tr("%1: take off the mean, %2, and divide by the spread, %3.")
                     .arg(name, sheet.frame.shown({Stage::Mean1, 0, token, 0}), spread)
               : tr("%1: divide by the root mean square, %2.").arg(name, spread);
}

} // namespace

QList<FigureInfo> blockViews() {
    using enum Stage;
    return {
        {.name = "page:block/norm",
         .title = tr("The norm"),
         .tab = tr("Norm"),
         .page = "page:block",
         .applies = [](const Scene &scene, int) { return scene.block.has_value(); },
         .isHomeOf = stages({Mean1, Spread1, Norm1}),
         .formulas = {Norm1},
         .prose = tr("A norm rescales each token’s numbers by their own spread, so that what "
                     "reads them always meets numbers of one size."),
         .summary = normSummary,
         .draw = norm},
        feedForwardView(),
        {.name = "page:block/layers",
         .title = tr("Layer after layer"),
         .tab = tr("Layers"),
         .page = "page:block",
         .applies = [](const Scene &scene, int) { return scene.layerCount() > 1; },
         .prose = tr("Each layer has matrices of its own, and reads what the one before hands on."),
         .draw = layers}};
}

} // namespace attention::figures
