#include "ui/render/paint/picture.h"

namespace attention {
namespace {

double areaOf(const QRectF &rect) {
    return rect.width() * rect.height();
}

// Grows the last rectangle while that wastes little, as it does along a row of cells.
void cover(QList<QRectF> &areas, const QRectF &rect) {
    constexpr double costOfARectangle = 3000;
    areas << rect;
    while (areas.size() > 1) {
        const QRectF &last = areas.last(), &previous = areas[areas.size() - 2];
        const QRectF both = last | previous;
        if (areaOf(both) > areaOf(last) + areaOf(previous) + costOfARectangle)
            break;
        areas.removeLast();
        areas.last() = both;
    }
}

// Layers that lie over each other, as ribbons do, would each have all the others painted again.
void absorb(QList<QRectF> &areas, QRectF rect) {
    for (qsizetype index = 0; index < areas.size(); ++index)
        if (const QRectF both = rect | areas[index];
            areaOf(both) <= areaOf(rect) + areaOf(areas[index])) {
            rect = both;
            areas.removeAt(std::exchange(index, -1));
        }
    areas << rect;
}

// A path is traced whole for each area that it touches, so those on a large one are painted as one.
void joinOn(QList<QRectF> &areas, const QRectF &bounds) {
    const auto apart = [&](const QRectF &area) { return !area.intersects(bounds); };
    const auto first = std::partition(areas.begin(), areas.end(), apart);
    if (areas.end() - first < 2)
        return;
    const QRectF joined = std::accumulate(first, areas.end(), QRectF(), std::bit_or());
    areas.erase(first, areas.end());
    absorb(areas, joined);
}

// The part of a grid's side that a row or column takes.
Interval sharesOf(int index, Span span, const QList<int> &starts) {
    if (index == Cell::all)
        return {0, 1};
    if (!span.contains(index))
        return {0, 0};
    const double count = starts.isEmpty() ? span.count : double(starts.size());
    const double place = starts.isEmpty()
                             ? index - span.first
                             : double(std::ranges::upper_bound(starts, index) - starts.begin() - 1);
    return {place / count, (place + 1) / count};
}

int indexAt(double share, Span span, const QList<int> &starts) {
    const int count = starts.isEmpty() ? span.count : int(starts.size());
    const int place = std::clamp(int(share * count), 0, count - 1);
    return starts.value(place, span.first + place);
}

} // namespace

QRectF Grid::rectOf(const Cell &region) const {
    if (!region.overlaps({stage, head}))
        return {};
    Interval y = sharesOf(region.row, rows, rowStarts);
    Interval x = sharesOf(region.column, columns, columnStarts);
    if (transposed)
        std::swap(x, y);
    return {rect.left() + x.low * rect.width(), rect.top() + y.low * rect.height(),
            (x.high - x.low) * rect.width(), (y.high - y.low) * rect.height()};
}

Cell Grid::cellAt(QPointF point) const {
    const double y = (point.y() - rect.top()) / rect.height();
    const double x = (point.x() - rect.left()) / rect.width();
    return {stage, head, indexAt(transposed ? x : y, rows, rowStarts),
            indexAt(transposed ? y : x, columns, columnStarts)};
}

const Grid *Picture::gridAt(QPointF point) const {
    for (const Grid &grid : grids)
        if (grid.rect.contains(point))
            return &grid;
    return nullptr;
}

const Grid *Picture::gridOf(const Cell &cell) const {
    for (const Grid &grid : grids)
        if (cell.overlaps({grid.stage, grid.head}))
            return &grid;
    return nullptr;
}

const Hotspot *Picture::hotspotAt(QPointF point) const {
    for (auto spot = hotspots.rbegin(); spot != hotspots.rend(); ++spot)
        if (spot->rect.contains(point))
            return &*spot;
    return nullptr;
}

const Handle *Picture::handleAt(QPointF point) const {
    const Handle *nearest = nullptr;
    double reach = 22;
    for (const Handle &handle : handles)
        if (const double distance = QLineF(point, handle.at).length(); distance <= reach) {
            reach = distance;
            nearest = &handle;
        }
    return nearest;
}

QStringList Picture::texts() const {
    QStringList found;
    for (const Layer &layer : layers)
        for (const Item &item : layer.items)
            if (const auto *lettering = std::get_if<Lettering>(&item.content))
                found << lettering->text;
    return found;
}

void inheritPixels(const Picture &before, const Picture &after) {
    const auto rasterOf = [](const Layer &layer) {
        return layer.items.empty() ? nullptr : std::get_if<Raster>(&layer.items[0].content);
    };
    for (const Layer &layer : after.layers) {
        const Raster *now = rasterOf(layer);
        if (!now)
            continue;
        const auto same = std::ranges::find(before.layers, layer.key, &Layer::key);
        const Raster *old = same == before.layers.end() ? nullptr : rasterOf(*same);
        if (!old)
            continue;
        now->pixels = std::exchange(old->pixels, {});
        now->pixelsAreCurrent = old->pixelsAreCurrent && *old == *now;
    }
}

QList<QRectF> changedAreas(const Picture &before, const Picture &after) {
    if (before.size != after.size || before.layers.size() != after.layers.size())
        return {QRectF({}, after.size)};
    QList<QRectF> areas;
    for (std::size_t layer = 0; layer < after.layers.size(); ++layer) {
        const auto &old = before.layers[layer].items, &now = after.layers[layer].items;
        QList<QRectF> inLayer;
        for (std::size_t index = 0; index < std::max(old.size(), now.size()); ++index) {
            if (index < old.size() && index < now.size() && old[index] == now[index])
                continue;
            for (const auto *items : {&old, &now})
                if (index < items->size())
                    cover(inLayer, (*items)[index].bounds);
        }
        // Many small rectangles cost more than the one around them.
        if (inLayer.size() > 4)
            inLayer = {std::accumulate(inLayer.begin(), inLayer.end(), QRectF(), std::bit_or())};
        for (const QRectF &area : std::as_const(inLayer))
            absorb(areas, area);
    }
    constexpr double largePath = 200 * 200;
    for (const Layer &layer : after.layers)
        for (const Item &item : layer.items)
            if (const auto *stroke = std::get_if<Stroke>(&item.content);
                stroke && stroke->width == 0 && areaOf(item.bounds) > largePath)
                joinOn(areas, item.bounds);
    return areas;
}

} // namespace attention
