#include "ui/render/draw/motion.h"

#include "ui/render/paint/transition.h"

namespace attention {

double eased(const Sheet &sheet, int beat, int place, int count) {
    const double wait = count > 1 ? 0.35 : 0;
    const double start = wait * place / std::max(1, count - 1);
    const double now = sheet.frame.beat(beat);
    const double t = now == 1 ? 1 : std::clamp((now - start) / (1 - wait), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

Faded::Faded(Sheet &sheet, double opacity)
    : m_picture(sheet.picture), m_opacity(opacity), m_layer(m_picture.layers.size() - 1),
      m_firstItem(m_picture.layers.back().items.size()), m_firstHotspot(m_picture.hotspots.size()) {
}

Faded::~Faded() {
    std::vector<Item> &items = m_picture.layers[m_layer].items;
    if (m_opacity <= 0) {
        items.erase(items.begin() + std::ptrdiff_t(m_firstItem), items.end());
        m_picture.hotspots.erase(m_picture.hotspots.begin() + std::ptrdiff_t(m_firstHotspot),
                                 m_picture.hotspots.end());
    }
    for (std::size_t index = m_firstItem; m_opacity < 1 && index < items.size(); ++index)
        fade(items[index], m_opacity);
}

Curve Curve::level(QPointF from, QPointF to) {
    const double middle = (from.x() + to.x()) / 2;
    return {from, {middle, from.y()}, {middle, to.y()}, to};
}

// De Casteljau's construction.
Curve Curve::upTo(double t) const {
    const QPointF a = between(from, first, t), b = between(first, second, t),
                  c = between(second, to, t), ab = between(a, b, t);
    return {from, a, ab, between(ab, between(b, c, t), t)};
}

QPainterPath Curve::path() const {
    QPainterPath path(from);
    path.cubicTo(first, second, to);
    return path;
}

} // namespace attention
