#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "ui/render/draw/heatmap_row.h"
#include "ui/render/draw/room.h"

// Every head's weights, side by side.
namespace attention::figures {
namespace {

constexpr int mostStacked = 4;

void drawHeadName(Sheet &sheet, int head, const QRectF &rect) {
    sheet.layer(Heatmap{Stage::Weights, head}.key() + "/title", Layer::Table);
    const bool current = head == sheet.frame.head() && sheet.options.interactive;
    sheet.text(headName(sheet.scene, head), rect,
               {sheet.legible(rect.width() > 300 ? 19 : 16),
                current ? sheet.theme.accent : sheet.theme.ink, Face::Bold, Qt::AlignHCenter});
    sheet.hotspot({.rect = rect, .action = Hotspot::ShowHead, .index = head});
}

void heads(Sheet &sheet, const QRectF &area) {
    const int all = sheet.scene.headCount();
    const Span shown =
        around(sheet.frame.head(), std::min(16, sheet.frame.snapshot().headsKept()), all);
    compareWeights(sheet, shown);
    QRectF rest = area;
    if (shown.count < all)
        sheet.text(tr("Heads %1–%2 of %3").arg(shown.first + 1).arg(shown.end()).arg(all),
                   takeFoot(sheet, rest, 22),
                   {sheet.legible(13), sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
    if (sheet.isNarrow() && shown.count <= mostStacked) {
        for (int head = shown.first; head < shown.end(); ++head) {
            drawHeadName(sheet, head, roomBelow(sheet, rest, 22));
            drawHeatmapRow(sheet,
                           {{.stage = Stage::Weights, .head = head, .heading = Heatmap::NoHeading}},
                           rest);
        }
        return;
    }
    rest = roomBelow(sheet, rest, 60.0 * shown.count);
    // The number of columns that makes each head largest.
    const auto rowsFor = [&](int columns) { return (shown.count + columns - 1) / columns; };
    const auto sideFor = [&](int columns) {
        return std::min(rest.width() / columns, rest.height() / rowsFor(columns));
    };
    int columns = 1;
    for (int candidate = 2; candidate <= shown.count; ++candidate)
        columns = sideFor(candidate) > sideFor(columns) ? candidate : columns;
    const QSizeF size(rest.width() / columns,
                      std::min(rest.height() / rowsFor(columns), sideFor(columns) + 60));
    takeTop(rest, (rest.height() - size.height() * rowsFor(columns)) / 2);
    for (int place = 0; place < shown.count; ++place) {
        const int head = shown.first + place, row = place / columns;
        QRectF tile =
            QRectF(rest.topLeft() + QPointF(place % columns * size.width(), row * size.height()),
                   size)
                .adjusted(8, 0, -8, -6);
        Heatmap heatmap{.stage = Stage::Weights,
                        .head = head,
                        .heading = Heatmap::NoHeading,
                        .colourBar = sideFor(columns) > 340};
        QRectF title = takeTop(tile, 26);
        if (!sheet.isNarrow() && sideFor(columns) > (sheet.scene.keyCount() <= 8 ? 200 : 260)) {
            const QRectF cells =
                drawHeatmapRow(sheet, {heatmap}, tile, {.largestCell = {190, 150}, .atTop = true})
                    .first();
            title = {cells.left() - 20, title.top(), cells.width() + 40, title.height()};
        } else {
            const double side = std::min(tile.width(), tile.height());
            drawCells(sheet, heatmap, {tile.center().x() - side / 2, tile.top(), side, side});
        }
        drawHeadName(sheet, head, title);
    }
}

QString proseWithSharedKeys(const Scene &scene) {
    if (std::ranges::any_of(scene.heads, &Head::hasGivenWeights))
        return tr("Every head has its own weights, so each can attend to something different.");
    for (int head = 0; head < scene.headCount(); ++head)
        if (scene.keyOwner(head) != head)
            return tr("Some heads share their keys and values. Every head has its own queries, so "
                      "each can still attend to something different.");
    return {};
}

} // namespace

QList<FigureInfo> headsPage() {
    using enum Stage;
    return {{.name = "heads",
             .title = tr("Heads"),
             .isListed = [](const Scene &scene, int) { return scene.headCount() > 1; },
             .dependsOnHead = false,
             .heading = FigureInfo::WithFormula,
             .formulas = {Weights},
             .prose = tr("Every head has its own queries, keys and values, so each can attend to "
                         "something different."),
             .otherProse = proseWithSharedKeys,
             .draw = heads}};
}

} // namespace attention::figures
