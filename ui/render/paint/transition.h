#pragma once

#include "ui/render/paint/picture.h"

namespace attention {

/// Multiplies an item's opacity. False for the kinds that have none of their own.
bool fade(Item &item, double opacity);

/// The picture a share `t` of the way from one to another of the same size. Layers with the same
/// key glide; the rest fade out to `background` in the first half, or in from it in the second.
/// Grids and hotspots are those of `to`.
Picture blendPictures(const Picture &from, const Picture &to, double t, QRgb background);

} // namespace attention
