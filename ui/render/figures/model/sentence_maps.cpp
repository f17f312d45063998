#include "ui/render/figures/model/sentence_parts.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/scene/slider_range.h"
#include "core/scene/wording.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/tokens.h"

namespace attention::figures {
namespace {

constexpr double headingRoom = 36, labelGap = 6, largestCell = 56, longestLabel = 9;
constexpr int mostBoxes = 48 * 48;

// The queries or keys on show, along one side of a heatmap.
struct Side {
    Side(const Sheet &sheet, const Gaze &gaze, Axis axis)
        : units(axis == Axis::Keys ? gaze.weights.keys() : gaze.weights.queries()),
          chosen(axis == Axis::Keys ? gaze.key : gaze.query) {
        const Span zoomed = sheet.span(axis, sheet.frame.head());
        shown.first = unitOf(units, zoomed.first);
        shown.count = unitOf(units, zoomed.end() - 1) + 1 - shown.first;
        for (int unit = shown.first; unit < shown.end(); unit += 1 + shown.count / 256)
            ems = std::max(ems, textWidth(units[unit].label.left(40), Face::Bold, 1));
        ems = std::min(ems + 0.1, longestLabel);
    }

    Span tokens() const {
        const int first = units[shown.first].tokens.first;
        return {first, units[shown.end() - 1].tokens.end() - first};
    }
    QList<int> starts() const {
        QList<int> found;
        for (int unit = shown.first; unit < shown.end() && tokens().count > shown.count; ++unit)
            found << units[unit].tokens.first;
        return found;
    }

    const std::vector<TextUnit> &units;
    std::optional<int> chosen;
    Span shown;
    double ems = 0;
};

double labelSize(const Sheet &sheet, double pitch) {
    return sheet.legible(std::min(15.0, 0.78 * pitch));
}

// All of them while they can be read; beyond that evenly spaced ones, and always the chosen one.
void drawLabels(Sheet &sheet, const Side &side, const QRectF &strip, bool ofRows, double size) {
    const double pitch = (ofRows ? strip.height() : strip.width()) / side.shown.count;
    const int stride = pitch >= size - 0.01 ? 1 : int(std::ceil(1.25 * size / pitch));
    for (int place = 0; place < side.shown.count; ++place) {
        const int unit = side.shown.first + place;
        const bool isChosen = unit == side.chosen;
        if (!isChosen &&
            (place % stride != 0 || (side.chosen && std::abs(unit - *side.chosen) < stride)))
            continue;
        const TextStyle style{size,
                              side.units[unit].isLeftOut ? sheet.theme.muted : sheet.theme.ink,
                              isChosen ? Face::Bold : Face::Regular, Qt::AlignRight};
        if (ofRows)
            sheet.text(side.units[unit].label,
                       {strip.left(), strip.top() + place * pitch, strip.width() - labelGap, pitch},
                       style);
        else
            sheet.upwardText(side.units[unit].label,
                             {strip.left() + place * pitch, strip.top() + labelGap, pitch,
                              strip.height() - labelGap},
                             style);
    }
}

void drawShare(Sheet &sheet, double share, double limit, const QRectF &slot) {
    const double side = std::min(slot.width(), slot.height()), inset = side > 14 ? 0.9 : 0.4;
    const double size = sheet.legible(std::min(15.0, 0.42 * slot.width()));
    const bool hasNumbers =
        sheet.options.numbers && slot.height() > 1.3 * size && slot.width() > 2.3 * size;
    const Palette &palette = sheet.theme.palette(Role::Attention);
    const int rank = kernels::paletteRank(share, (kernels::shadeLevels - 1) / limit);
    const auto [fill, ink] = palette.numbered(rank, false);
    sheet.box(slot.adjusted(inset, inset, -inset, -inset), hasNumbers ? fill : palette.fills[rank],
              side > 14 ? 3 : 0);
    QString text = hasNumbers && share >= 0.095 ? formatPercent(share) : QString();
    text.remove(QChar::Nbsp); // With a space before the sign, only the narrowest would fit.
    const auto fits = [&] { return textWidth(text, Face::Regular, size) < slot.width() - 2; };
    if (!fits()) // The largest shares are the widest.
        text.remove('%');
    if (fits())
        sheet.text(text, slot, {size, ink, Face::Regular, Qt::AlignHCenter});
}

// Set by typical rows, so that a few outliers do not wash out the rest.
double colourLimit(const Gaze &gaze) {
    const Matrix &weights = gaze.weights.matrix();
    const double least = std::min(0.5, 8.0 / weights.columns());
    Row peaks;
    for (int row = 0; row < weights.rows() && gaze.hidden.isEmpty(); row += 1 + weights.rows() / 32)
        peaks.push_back(kernels::extentOf(weights.view().rowRange(row, row + 1)).highest);
    std::ranges::sort(peaks);
    return peaks.empty() || weights.columns() <= 16
               ? 1
               : std::min(1.0, niceCeiling(std::max(least, 2 * peaks[peaks.size() / 2])));
}

void drawDense(Sheet &sheet, const Gaze &gaze, const Side &queries, const Side &keys,
               const QRectF &rect, double limit) {
    const Scene &scene = sheet.scene;
    Raster raster{rect,
                  gaze.weights.matrix(),
                  queries.shown,
                  keys.shown,
                  {},
                  limit,
                  &sheet.theme.palette(Role::Attention)};
    if (!gaze.hidden.isEmpty()) // A cover alone would leave their colours in a vector file.
        raster.values = Matrix::generate(
            raster.values.rows(), raster.values.columns(), [&](int query, int key) {
                return gaze.isHidden(query, key) ? 0 : gaze.weights.matrix()(query, key);
            });
    if (sheet.inColumns()) {
        raster.values = raster.values.transposed();
        std::swap(raster.rows, raster.columns);
    } else if (raster.values.size() == qsizetype(scene.queryCount()) * scene.keyCount() ||
               (scene.mask().kind == Mask::Causal && !scene.context)) {
        raster.mask = scene.mask();
    }
    sheet.add(std::move(raster), rect);
}

void drawPooledCells(Sheet &sheet, const Gaze &gaze, const Side &queries, const Side &keys,
                     const QRectF &rect, double limit) {
    sheet.layer("sentence/weights", Layer::Table);
    const Grid grid{Stage::Weights,   sheet.frame.head(), sheet.inColumns(),
                    queries.tokens(), keys.tokens(),      rect,
                    queries.starts(), keys.starts()};
    sheet.picture.grids.push_back(grid);
    const bool isDense = queries.shown.count * keys.shown.count > mostBoxes;
    if (isDense)
        drawDense(sheet, gaze, queries, keys, rect, limit);
    for (int query = queries.shown.first; !isDense && query < queries.shown.end(); ++query)
        for (int key = keys.shown.first; key < keys.shown.end(); ++key) {
            const QRectF slot = grid.rectOf(gaze.weights.cellOf(query, key));
            if (!gaze.weights.allows(query, key) || gaze.isHidden(query, key))
                continue;
            if (keys.units[key].isLeftOut)
                sheet.box(slot, sheet.theme.masked, 0, sheet.theme.hatch);
            else
                drawShare(sheet, gaze.weights.matrix()(query, key), limit, slot);
        }
    for (const Cell &units : gaze.hidden) {
        const Cell region = gaze.weights.cellOf(units.row, units.column);
        drawHiddenCell(sheet, region, grid.rectOf(region), sheet.legible(13));
    }
}

void drawHeading(Sheet &sheet, QRectF strip, double limit, bool hasBar) {
    sheet.layer("sentence/formula");
    const MathBox formula(oneLineFormula(sheet, Stage::Weights));
    if (sheet.scene.heads[sheet.frame.head()].hasGivenWeights())
        takeLeft(strip, sheet.text(titleIn(sheet.scene, Stage::Weights), strip,
                                   {sheet.legible(16), sheet.theme.ink, Face::Bold})
                                .width() +
                            24);
    else if (sheet.options.formula && formula.width * sheet.legible(13) <= strip.width())
        takeLeft(strip, drawMath(sheet, formula, strip, 21).width() + 24);
    if (hasBar)
        drawShareScale(sheet, strip, limit, limit < 1);
}

// Lines where the second sentence of a pair starts.
void drawSegments(Sheet &sheet, const Grid &grid) {
    const auto first = int(sheet.scene.group.segments.indexOf(1));
    if (first < 0 || sheet.scene.context)
        return;
    const Cell all(grid.stage, grid.head);
    for (const bool ofRow : {true, false}) {
        QRectF rect = grid.rectOf(ofRow ? all.at(first) : all.at(Cell::all, first));
        if (!rect.isEmpty())
            sheet.box(ofRow != grid.transposed ? takeTop(rect, 1.4) : takeLeft(rect, 1.4),
                      sheet.theme.muted);
    }
}

} // namespace

QSizeF namedMapSize(const Sheet &sheet, const Gaze &gaze) {
    const Side down(sheet, gaze, sheet.inColumns() ? Axis::Keys : Axis::Queries);
    const Side across(sheet, gaze, sheet.inColumns() ? Axis::Queries : Axis::Keys);
    const double size = sheet.options.smallestText;
    return {(across.shown.count + down.ems) * size + labelGap,
            (down.shown.count + across.ems) * size + labelGap + headingRoom};
}

void drawWeightsMap(Sheet &sheet, const Gaze &gaze, const QRectF &area) {
    const Side queries(sheet, gaze, Axis::Queries), keys(sheet, gaze, Axis::Keys);
    const Side &down = sheet.inColumns() ? keys : queries;
    const Side &across = sheet.inColumns() ? queries : keys;
    const auto cellFor = [&](double size) {
        const double width = (area.width() - down.ems * size - labelGap) / across.shown.count;
        const double height =
            (area.height() - headingRoom - across.ems * size - labelGap) / down.shown.count;
        return QSizeF(std::min({width, 2 * height, largestCell}),
                      std::min({height, 2 * width, 0.8 * largestCell}));
    };
    double size = sheet.legible(15);
    while (size > sheet.options.smallestText &&
           size > labelSize(sheet, std::min(cellFor(size).width(), cellFor(size).height())))
        size = sheet.legible(size - 0.5);
    const QSizeF cell = cellFor(size);
    if (cell.isEmpty())
        return;
    const double gutter = down.ems * size + labelGap, width = cell.width() * across.shown.count;
    const QRectF cells(area.center().x() + (gutter - width) / 2, area.top() + headingRoom, width,
                       cell.height() * down.shown.count);

    const double limit = colourLimit(gaze);
    const Heatmap own{Stage::Weights, sheet.frame.head()};
    const bool compares = gaze.weights.isPlain() && own.showsChange(sheet);
    const double spare = std::max(0.0, area.width() - std::max(gutter + width, 420.0)) / 2;
    drawHeading(sheet, {area.left() + spare, area.top(), area.width() - 2 * spare, headingRoom - 4},
                limit, sheet.options.colourBar && !compares);
    if (compares)
        drawCells(sheet, own, cells);
    else
        drawPooledCells(sheet, gaze, queries, keys, cells, limit);
    const Grid grid = sheet.picture.grids.back();
    sheet.layer("sentence/labels", Layer::Table);
    drawLabels(sheet, down, {cells.left() - gutter, cells.top(), gutter, cells.height()}, true,
               size);
    drawLabels(sheet, across, {cells.bottomLeft(), QSizeF(width, across.ems * size + labelGap)},
               false, size);
    sheet.layer("sentence/row");
    drawSegments(sheet, grid);
    if (const QRectF row = grid.rectOf(gaze.weights.cellOf(gaze.query)); !row.isEmpty())
        sheet.outline(row.adjusted(-0.5, -0.5, 0.5, 0.5), sheet.theme.colour(Role::Query), 1.6);
}

void drawRowByHead(Sheet &sheet, const Gaze &gaze, const QRectF &area) {
    sheet.layer("sentence/heads");
    const Side keys(sheet, gaze, Axis::Keys);
    const int heads = sheet.scene.headCount();
    QRectF rest = area;
    const double gutter = 2.2 * sheet.legible(14);
    const double width = std::min(largestCell, (rest.width() - gutter) / keys.shown.count);
    rest = rectAround(rest.center(), {gutter + width * keys.shown.count, rest.height()});
    const QRectF title = takeTop(rest, headingRoom).adjusted(0, 0, 0, -4);
    sheet.text(tr("%1 in each head").arg(inQuotes(gaze.weights.queries()[gaze.query])),
               rectAround(title.center(), {area.width(), title.height()}),
               {sheet.legible(16), sheet.theme.ink, Face::Bold, Qt::AlignHCenter});
    const double size = labelSize(sheet, std::min(width, rest.height() / (heads + keys.ems)));
    const double labels = keys.ems * size + labelGap;
    const double height = std::min(0.8 * largestCell, (rest.height() - labels) / heads);
    const double limit = std::min(1.0, niceCeiling(16.0 / double(keys.units.size())));
    for (int head = 0; head < heads; ++head) {
        QRectF strip = takeTop(rest, height);
        sheet.hotspot({.rect = strip,
                       .tip = headName(sheet.scene, head),
                       .action = Hotspot::ShowHead,
                       .index = head});
        drawHeadLabel(sheet, head, takeLeft(strip, gutter).adjusted(0, 0, -labelGap, 0),
                      Qt::AlignRight);
        const QRectF cells = strip;
        const Row row = gaze.rowInHead(sheet, head);
        if (row.empty())
            drawHiddenCell(sheet, gaze.weights.cellOf(gaze.query), cells, size);
        for (int key = keys.shown.first; !row.empty() && key < keys.shown.end(); ++key)
            if (const QRectF slot = takeLeft(strip, width);
                gaze.weights.allows(gaze.query, key) && !keys.units[key].isLeftOut)
                drawShare(sheet, row[key], limit, slot);
        if (gaze.weights.heads() == Span{head, 1})
            sheet.outline(cells, sheet.theme.colour(Role::Query), 1.6);
    }
    drawLabels(sheet, keys, takeTop(rest, labels).adjusted(gutter, 0, 0, 0), false, size);
}

} // namespace attention::figures
