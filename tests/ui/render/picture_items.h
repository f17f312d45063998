#pragma once

#include "ui/render/paint/picture.h"

namespace attention {

template <class Content>
QList<Content> itemsIn(const Picture &picture, const QString &layerKey) {
    QList<Content> found;
    for (const Layer &layer : picture.layers)
        for (const Item &item : layer.items)
            if (const auto *content = std::get_if<Content>(&item.content);
                content && layer.key == layerKey)
                found << *content;
    return found;
}

/// A curve's bounds include its control points, which may lie far from it.
inline QRectF extentOf(const Item &item) {
    const auto *stroke = std::get_if<Stroke>(&item.content);
    return stroke ? stroke->path.boundingRect() : item.bounds;
}

inline QStringList textsIn(const Picture &picture, const QString &layerKey) {
    QStringList texts;
    for (const Lettering &lettering : itemsIn<Lettering>(picture, layerKey))
        texts << lettering.text;
    return texts;
}

} // namespace attention
