#include "ui/render/paint/raster_painter.h"

#include "core/base/parallel.h"
#include "ui/render/paint/device_pixels.h"

#include <QPainter>

namespace attention {
namespace {

void shadeInto(const Raster &raster, Pixels pixels) {
    const kernels::ShadeJob job{raster.values.view(),
                                raster.mask.view(),
                                raster.rows.first,
                                raster.rows.count,
                                raster.columns.first,
                                raster.columns.count,
                                (kernels::shadeLevels - 1) / raster.limit,
                                raster.palette->fills.data(),
                                pixels,
                                raster.minus.view(),
                                raster.minusFactor};
    const bool heavy = raster.rows.count * raster.columns.count > 50000;
    parallelFor(pixels.rows, heavy ? 32 : pixels.rows,
                [&](int begin, int end) { kernels::shade(job, begin, end); });
    const bool roomToHatch =
        pixels.rows != raster.rows.count || pixels.columns != raster.columns.count;
    for (int y = 0; raster.mask.kind != Mask::None && roomToHatch && y < pixels.rows; ++y)
        for (int x = 9 - y % 10; x < pixels.columns; x += 10)
            if (QRgb &pixel = pixels.row(y)[x]; pixel == raster.palette->fills[0])
                pixel = raster.palette->hatch;
}

} // namespace

const QImage &shaded(const Raster &raster, QSize size) {
    if (raster.pixels.size() != size)
        raster.pixels = QImage(size, QImage::Format_RGB32);
    else if (raster.pixelsAreCurrent)
        return raster.pixels;
    const Pixels pixels = pixelsOf(raster.pixels);
    if (!pixels.data)
        throw std::bad_alloc();
    shadeInto(raster, pixels);
    raster.pixelsAreCurrent = true;
    return raster.pixels;
}

// In a drag every frame has new cells, and copying an image of them would take as long as shading
// it. So they go straight onto the device where they can.
void paintRaster(QPainter &painter, const Raster &raster, const QRect &rect) {
    if (const auto device = raster.pixelsAreCurrent ? std::nullopt : devicePixelsOf(painter);
        device && (QRegion(rect) - device->writable).isEmpty())
        shadeInto(raster, device->under(rect));
    else
        painter.drawImage(rect.topLeft(), shaded(raster, rect.size()));
}

} // namespace attention
