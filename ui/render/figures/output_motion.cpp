#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/ranking.h"
#include "ui/render/draw/motion.h"
#include "ui/render/draw/plane.h"
#include "ui/render/draw/point_labels.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/tokens.h"

// One output: each value shrinks by its weight, and they join tip to tail.
namespace attention::figures {
namespace {

enum Beat { Shrink, Join, Arrive };

void drawVector(Sheet &sheet, const QLineF &line, QRgb colour, double width) {
    const double head = std::min(3.2 * width + 3, line.length());
    if (head < 1)
        return;
    sheet.line(line.p1(), line.pointAt(1 - 0.8 * head / line.length()), colour,
               std::min(width, 0.6 * head));
    sheet.arrowHead(line.p1(), line.p2(), colour, head);
}

void drawArrows(Sheet &sheet, int query, const std::vector<int> &keys, const QRectF &area) {
    const int head = sheet.frame.head(), count = int(keys.size());
    sheet.layer("motion/frame");
    Plane plane(sheet, Axis::ValueColumns);
    plane.spanColumns();
    std::vector<std::optional<QPointF>> values;
    values.reserve(keys.size());
    for (int key : keys)
        values.push_back(plane.point(Stage::V, key));
    // With the output hidden, the chain that leads to it is too.
    const std::optional<QPointF> output = plane.point(Stage::Output, query);
    const Plot plot = plane.begin("motion/values", area, true);
    const QPointF origin = plot.map({0, 0});

    PointLabels labels(sheet, plot.rect.adjusted(2, -12, 16, 0));
    const double arrived = eased(sheet, Arrive);
    if (output && arrived > 0) {
        drawVector(sheet, {origin, plot.map(*output * arrived)}, sheet.theme.ink, 5);
        if (arrived == 1)
            labels.add({origin, plot.map(*output)},
                       tr("%1’s output").arg(sheet.shortLabel(Axis::Queries, query, 8)),
                       sheet.theme.ink, Face::Bold);
    }
    for (int place = 0; place < count; ++place)
        if (const auto &value = values[place]) {
            const QLineF whole(origin, plot.map(*value));
            const QRgb colour = keyColour(sheet, keys[place], place);
            drawVector(sheet, whole, output ? withAlpha(colour, 0.3) : colour, output ? 2.5 : 4.5);
            labels.add(whole, tr("%1’s value").arg(sheet.shortLabel(Axis::Keys, keys[place], 8)),
                       sheet.theme.muted);
        }
    sheet.layer("motion/chain");
    QPointF reached;
    for (int place = 0; output && place < count; ++place) {
        const double weight =
            sheet.frame.snapshot().value({Stage::Weights, head, query, keys[place]});
        const QPointF tail = reached * eased(sheet, Join, place, count);
        const QPointF arrow = *values[place] * std::lerp(1, weight, eased(sheet, Shrink));
        drawVector(sheet, {plot.map(tail), plot.map(tail + arrow)},
                   keyColour(sheet, keys[place], place), 4.5);
        labels.avoid({plot.map(reached), plot.map(reached + *values[place] * weight)});
        reached += *values[place] * weight;
    }
    if (output && count < sheet.scene.keyCount()) {
        const Faded faded(sheet, eased(sheet, Join, count, count + 1));
        drawVector(sheet, {plot.map(reached), plot.map(*output)}, sheet.theme.hatch, 4.5);
    }
    sheet.layer("motion/names");
    labels.draw();
}

// The same sum in numbers, for the two columns in the plane: weight × value, line by line.
void drawSum(Sheet &sheet, int query, const std::vector<int> &keys, const QRectF &area) {
    const Frame &frame = sheet.frame;
    const int head = frame.head(), width = sheet.scene.valueWidth(head);
    std::vector<int> columns{0, 1, 2};
    columns.resize(std::min(width, 3));
    if (width > 3)
        columns = {frame.view().framing.planeAxes[0] % width,
                   frame.view().framing.planeAxes[1] % width};
    const bool more = std::ssize(keys) < sheet.scene.keyCount();
    const double lines = double(keys.size()) + (more ? 2.3 : 1.3);
    const double pitch = std::min(58.0, area.height() / (lines + 0.7));
    const double nameSize = sheet.legible(16);
    const double names = nameSize * sheet.widestLabel(Axis::Keys, keys);
    const double cell = std::min(88.0, (area.width() - std::min(names + 18, 0.35 * area.width())) /
                                           (double(columns.size()) + 1.35));
    const double size = sheet.legible(std::min({22.0, 0.5 * pitch, cell / 3.4}));
    const TextStyle quiet{sheet.legible(0.75 * size), sheet.theme.muted, Face::Regular,
                          Qt::AlignHCenter};
    QRectF rest = rectAround(area.center(), {area.width(), (lines + 0.7) * pitch});
    const auto takeCells = [&](QRectF &line, Stage stage, int row) {
        for (auto column = columns.rbegin(); column != columns.rend(); ++column) {
            const QRectF rect = takeRight(line, cell).adjusted(1, 0, -1, 0);
            drawLooseCell(sheet, {stage, head, row, *column}, rect, size);
            sheet.hotspot({rect, frame.label(Axis::ValueColumns, *column), Hotspot::Select,
                           Cell(stage, head, row, *column)});
        }
    };
    sheet.layer("motion/sum");
    QRectF titles = takeTop(rest, 0.7 * pitch);
    sheet.text(tr("value"), takeRight(titles, cell * double(columns.size())), quiet);
    takeRight(titles, 0.35 * cell);
    sheet.text(tr("weight"), takeRight(titles, cell).adjusted(-8, 0, 8, 0), quiet);
    for (std::size_t place = 0; place < keys.size(); ++place) {
        sheet.layer("motion/term/" + QString::number(place));
        QRectF line = takeTop(rest, pitch).adjusted(0, 3, 0, -3);
        takeCells(line, Stage::V, keys[place]);
        sheet.text("×", takeRight(line, 0.35 * cell),
                   {size, quiet.colour, quiet.face, quiet.align});
        const Cell weight(Stage::Weights, head, query, keys[place]);
        const QRectF rect = takeRight(line, cell);
        drawLooseCell(sheet, weight, rect, size);
        sheet.hotspot({rect, {}, Hotspot::Select, weight});
        const QRectF key = takeRight(line, 14);
        sheet.box({key.left() + 4, key.top(), 6, key.height()},
                  keyColour(sheet, keys[place], int(place)), 2);
        sheet.text(frame.label(Axis::Keys, keys[place]), line.adjusted(0, 0, -2, 0),
                   {nameSize, sheet.theme.ink, Face::Regular, Qt::AlignRight});
    }
    sheet.layer("motion/total");
    if (more)
        sheet.text(trn("and %n {other|others}, in grey", sheet.scene.keyCount() - std::ssize(keys)),
                   takeTop(rest, pitch), {quiet.size, quiet.colour, quiet.face, Qt::AlignRight});
    const Faded faded(sheet, eased(sheet, Arrive));
    QRectF line = takeBottom(rest, pitch).adjusted(0, 3, 0, -3);
    takeCells(line, Stage::Output, query);
    sheet.box({line.right() - 1.35 * cell, rest.center().y() - 1,
               area.right() - line.right() + 1.35 * cell, 1.6},
              sheet.theme.ink);
    sheet.text(tr("added up"), line.adjusted(0, 0, -10, 0),
               {quiet.size, quiet.colour, quiet.face, Qt::AlignRight});
}

void outputMotion(Sheet &sheet, const QRectF &area) {
    compare(sheet, {Stage::Output, Stage::V});
    const int query = listenerOf(sheet);
    const std::vector<int> keys =
        strongest(visibleWeights(sheet, query), sheet.scene.keyCount() > 5 ? 4 : 5);
    QRectF plane = area;
    const QRectF sum =
        takeSide(sheet, plane, Qt::LeftEdge, std::min(0.48 * area.width(), 520.0), 12);
    drawArrows(sheet, query, keys, roomBelow(sheet, plane, 0.85 * area.width()));
    drawSum(sheet, query, keys, roomBelow(sheet, sum, 280));
}

} // namespace

QList<FigureInfo> blendMotion() {
    return {{.name = "page:output/motion",
             .title = tr("Blending the values, in motion"),
             .tab = tr("Motion"),
             .page = "page:output",
             .formulas = {Stage::Output},
             .prose = tr("Each value is an arrow, here in two of its columns. Shrink each by its "
                         "weight and join them tip to tail: they end at the output."),
             .beats = {tr("Shrink each value by its weight"), tr("Join them tip to tail"),
                       tr("They end at the output")},
             .draw = outputMotion}};
}

} // namespace attention::figures
