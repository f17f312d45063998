#include "ui/render/paint/transition.h"

#include <deque>

namespace attention {
namespace {

template <class Value>
Value between(const Value &from, const Value &to, double t) {
    return from + (to - from) * t;
}

QRectF between(const QRectF &from, const QRectF &to, double t) {
    return {between(from.topLeft(), to.topLeft(), t), between(from.size(), to.size(), t)};
}

// Appends to one layer at a time.
class Blender {
public:
    Blender(Picture &result, double t, QRgb background)
        : m_result(result), m_t(t), m_background(background) {}

    // Items pair up by their kind and their order within it. Either layer may be empty.
    void blend(const Layer &from, const Layer &to) {
        m_result.layers.push_back({.key = to.key, .kind = to.kind, .spoken = to.spoken});
        m_isAlone = from.items.empty() || to.items.empty();
        std::array<std::deque<const Item *>, std::variant_size_v<decltype(Item::content)>> unpaired;
        for (const Item &item : from.items)
            unpaired[item.content.index()].push_back(&item);
        for (const Item &item : to.items) {
            auto &partners = unpaired[item.content.index()];
            if (partners.empty()) {
                addFaded(item, 2 * m_t - 1);
                continue;
            }
            addPair(*partners.front(), item);
            partners.pop_front();
        }
        for (const auto &leaving : unpaired)
            for (const Item *item : leaving)
                addFaded(*item, 1 - 2 * m_t);
    }

private:
    void add(Item item) { m_result.layers.back().items.push_back(std::move(item)); }

    void addFaded(Item item, double opacity) {
        if (opacity <= 0)
            return;
        const QRectF bounds = item.bounds;
        if (auto *box = std::get_if<Box>(&item.content); box && box->hatch)
            box->hatch = mix(m_background, box->hatch, opacity);
        // Blending a large shape costs several times as much as filling it with a paler colour.
        if (auto *stroke = std::get_if<Stroke>(&item.content);
            stroke && m_isAlone && qAlpha(stroke->colour) == 255)
            stroke->colour = mix(m_background, stroke->colour, std::exchange(opacity, 1));
        const bool veiled = !fade(item, opacity);
        add(std::move(item));
        if (veiled)
            add({Box{bounds, withAlpha(m_background, 1 - opacity)}, bounds});
    }

    void addPair(const Item &from, const Item &to) {
        if (from == to) {
            add(to);
            return;
        }
        const Item &nearer = m_t < 0.5 ? from : to;
        Item item = nearer;
        const bool whole =
            std::visit([&](auto &content) { return glide(content, from, to); }, item.content);
        if (const auto *lettering = std::get_if<Lettering>(&item.content))
            item.bounds.translate(lettering->origin - std::get<Lettering>(nearer.content).origin);
        else if (whole)
            item.bounds = between(from.bounds, to.bounds, m_t);
        if (whole)
            add(std::move(item));
        else
            addFaded(std::move(item), std::abs(2 * m_t - 1));
    }

    // Each moves a copy of the nearer item, and is false if that must also fade.
    bool glide(Box &box, const Item &from, const Item &to) const {
        const auto &start = std::get<Box>(from.content), &end = std::get<Box>(to.content);
        box.rect = between(start.rect, end.rect, m_t);
        box.fill = mix(start.fill, end.fill, m_t);
        return true;
    }

    // Text keeps one of its two sizes, because every new size would need its glyphs drawn afresh.
    bool glide(Lettering &lettering, const Item &from, const Item &to) const {
        const bool same =
            std::get<Lettering>(from.content).text == std::get<Lettering>(to.content).text;
        if (same || lettering.face == Face::Digits) // A number travels with its cell.
            lettering.origin += between(from.bounds.center(), to.bounds.center(), m_t) -
                                (m_t < 0.5 ? from : to).bounds.center();
        return same;
    }

    bool glide(Stroke &stroke, const Item &from, const Item &to) const {
        const auto &start = std::get<Stroke>(from.content), &end = std::get<Stroke>(to.content);
        if (start.path.elementCount() != end.path.elementCount())
            return false;
        for (int index = 0; index < end.path.elementCount(); ++index) {
            const auto point =
                between<QPointF>(start.path.elementAt(index), end.path.elementAt(index), m_t);
            stroke.path.setElementPositionAt(index, point.x(), point.y());
        }
        stroke.colour = mix(start.colour, end.colour, m_t);
        if (start.width > 0 && end.width > 0)
            stroke.width = between(start.width, end.width, m_t);
        return true;
    }

    template <class Shaded>
    bool glide(Shaded &shaded, const Item &from, const Item &to) const {
        shaded.rect =
            between(std::get<Shaded>(from.content).rect, std::get<Shaded>(to.content).rect, m_t);
        return true;
    }

    static bool glide(Bitmap &, const Item &, const Item &) { return false; }
    static bool glide(Plot &, const Item &, const Item &) { return false; }

    Picture &m_result;
    double m_t;
    QRgb m_background;
    bool m_isAlone = false; ///< the layer comes or goes as a whole
};

} // namespace

bool fade(Item &item, double opacity) {
    QRgb *colour = nullptr;
    if (auto *box = std::get_if<Box>(&item.content))
        colour = &box->fill;
    else if (auto *lettering = std::get_if<Lettering>(&item.content))
        colour = &lettering->colour;
    else if (auto *stroke = std::get_if<Stroke>(&item.content))
        colour = &stroke->colour;
    if (colour)
        *colour = withAlpha(*colour, opacity);
    return colour != nullptr;
}

Picture blendPictures(const Picture &from, const Picture &to, double t, QRgb background) {
    Picture result{to.size, {}, to.grids, to.hotspots, to.handles};
    std::vector<const Layer *> leaving, partners;
    for (const Layer &layer : from.layers)
        leaving.push_back(&layer);
    const Layer none;
    for (const Layer &layer : to.layers) {
        const auto match = std::find_if(leaving.begin(), leaving.end(),
                                        [&](const Layer *old) { return old->key == layer.key; });
        partners.push_back(match == leaving.end() ? &none : *match);
        if (match != leaving.end())
            leaving.erase(match);
    }
    Blender blender(result, t, background);
    for (const Layer *layer : leaving)
        blender.blend(*layer, none);
    for (std::size_t index = 0; index < to.layers.size(); ++index)
        blender.blend(*partners[index], to.layers[index]);
    return result;
}

} // namespace attention
