#include "ui/render/paint/raster_painter.h"

#include "core/base/parallel.h"

#include <QPaintEngine>
#include <QPainter>

namespace attention {
namespace {

using Pixels = kernels::Block<QRgb>;

Pixels pixelsOf(QImage &image) {
    return {reinterpret_cast<QRgb *>(image.bits()), image.height(), image.width(),
            image.bytesPerLine() / qsizetype(sizeof(QRgb))};
}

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
    parallelFor(pixels.rows, heavy ? 64 : pixels.rows,
                [&](int begin, int end) { kernels::shade(job, begin, end); });
    const bool roomToHatch =
        pixels.rows != raster.rows.count || pixels.columns != raster.columns.count;
    for (int y = 0; raster.mask.kind != Mask::None && roomToHatch && y < pixels.rows; ++y)
        for (int x = 9 - y % 10; x < pixels.columns; x += 10)
            if (QRgb &pixel = pixels.row(y)[x]; pixel == raster.palette->fills[0])
                pixel = raster.palette->hatch;
}

// The device's own pixels, if drawing an opaque image at `rect` would simply replace them all.
std::optional<Pixels> pixelsUnder(QPainter &painter, const QRect &rect) {
    const QPaintEngine &engine = *painter.paintEngine();
    if (engine.type() != QPaintEngine::Raster ||
        engine.paintDevice()->devType() != QInternal::Image)
        return std::nullopt;
    auto &image = static_cast<QImage &>(*engine.paintDevice());
    const QTransform toDevice = painter.deviceTransform();
    const QRect place = toDevice.mapRect(rect);
    const auto isCutBy = [](const QRect &area, const QRegion &clip) {
        return !QRegion(area).subtracted(clip).isEmpty();
    };
    const bool replaces = (image.format() == QImage::Format_RGB32 ||
                           image.format() == QImage::Format_ARGB32_Premultiplied) &&
                          image.isDetached() && painter.opacity() == 1 &&
                          toDevice.type() <= QTransform::TxTranslate &&
                          image.rect().contains(place) &&
                          !(painter.hasClipping() && isCutBy(rect, painter.clipRegion())) &&
                          (engine.systemClip().isEmpty() || !isCutBy(place, engine.systemClip()));
    if (!replaces)
        return std::nullopt;
    return pixelsOf(image)
        .rowRange(place.top(), place.top() + place.height())
        .columnRange(place.left(), place.left() + place.width());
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
    if (const auto pixels = raster.pixelsAreCurrent ? std::nullopt : pixelsUnder(painter, rect))
        shadeInto(raster, *pixels);
    else
        painter.drawImage(rect.topLeft(), shaded(raster, rect.size()));
}

} // namespace attention
