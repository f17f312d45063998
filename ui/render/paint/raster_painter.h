#pragma once

#include "ui/render/paint/picture.h"

class QPainter;

namespace attention {

/// The raster's cells as an image of `size`, which it keeps for the next call.
const QImage &shaded(const Raster &raster, QSize size);

/// For a painter whose units are pixels.
void paintRaster(QPainter &painter, const Raster &raster, const QRect &rect);

} // namespace attention
