#pragma once

#include "core/kernels/block.h"

#include <QLineF>
#include <QRegion>
#include <QRgb>

#include <optional>

class QImage;
class QPainter;

// Writing straight to the pixels that a painter paints on, where that is much faster than Qt's way.
namespace attention {

using Pixels = kernels::Block<QRgb>;

Pixels pixelsOf(QImage &image);

struct DevicePixels {
    Pixels all;
    QPoint offset;    ///< from the painter's coordinates to theirs
    QRegion writable; ///< in the painter's coordinates

    /// `rect` is in the painter's coordinates, and must be writable.
    Pixels under(const QRect &rect) const;
};

/// Nothing unless the painter paints opaquely on an image of 32 bits, with pixels as its units.
std::optional<DevicePixels> devicePixelsOf(QPainter &painter);

/// A smooth line with flat ends. Qt takes fifteen times as long, which a hundred lines would show.
void drawSmoothLine(const DevicePixels &device, const QLineF &line, double width, QRgb colour);

} // namespace attention
