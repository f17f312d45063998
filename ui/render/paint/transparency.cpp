#include "ui/render/paint/transparency.h"

#include "ui/render/paint/transition.h"

namespace attention {
namespace {

QList<QRectF> areasOfCells(const Picture &picture) {
    QList<QRectF> areas;
    for (const Grid &grid : picture.grids)
        areas << grid.rect;
    for (const Layer &layer : picture.layers) // A pinned heatmap has no grid.
        for (const Item &item : layer.items)
            if (std::holds_alternative<Raster>(item.content))
                areas << item.bounds;
    return areas;
}

void fadeUnder(const Box &veil, std::vector<Item> &items) {
    for (Item &item : items)
        if (veil.rect.contains(item.bounds.center()) && !std::holds_alternative<Box>(item.content))
            fade(item, 1 - qAlpha(veil.fill) / 255.0);
}

} // namespace

void removeBackdrop(Picture &picture, const Theme &theme) {
    std::erase_if(picture.layers, [](const Layer &layer) { return layer.kind == Layer::Backdrop; });
    const QList<QRectF> areas = areasOfCells(picture);
    for (Layer &layer : picture.layers) {
        std::vector<Item> kept;
        for (Item &item : layer.items) {
            auto *box = std::get_if<Box>(&item.content);
            if (box && !box->hatch && (box->fill | ~RGB_MASK) == theme.background) {
                const auto under =
                    std::find_if(areas.begin(), areas.end(),
                                 [&](const QRectF &area) { return area.intersects(box->rect); });
                if (under == areas.end()) {
                    if (box->fill != theme.background)
                        fadeUnder(*box, kept);
                    continue;
                }
                box->rect &= *under;
            }
            kept.push_back(std::move(item));
        }
        layer.items = std::move(kept);
    }
}

} // namespace attention
