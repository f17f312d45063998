#include "ui/render/paint/device_pixels.h"

#include <QPaintEngine>
#include <QPainter>

namespace attention {
namespace {

// `share` is from 0 to 256. Two channels are mixed at a time.
QRgb blended(QRgb under, QRgb over, unsigned share) {
    constexpr QRgb even = 0x00ff00ff;
    const auto mixPair = [share](QRgb from, QRgb to) {
        return ((from & even) * (256 - share) + (to & even) * share) >> 8 & even;
    };
    return mixPair(under, over) | mixPair(under >> 8, over >> 8) << 8;
}

} // namespace

Pixels pixelsOf(QImage &image) {
    return {reinterpret_cast<QRgb *>(image.bits()), image.height(), image.width(),
            image.bytesPerLine() / qsizetype(sizeof(QRgb))};
}

Pixels DevicePixels::under(const QRect &rect) const {
    const QRect place = rect.translated(offset);
    return all.rowRange(place.top(), place.top() + place.height())
        .columnRange(place.left(), place.left() + place.width());
}

std::optional<DevicePixels> devicePixelsOf(QPainter &painter) {
    const QPaintEngine &engine = *painter.paintEngine();
    if (engine.type() != QPaintEngine::Raster ||
        engine.paintDevice()->devType() != QInternal::Image)
        return std::nullopt;
    auto &image = static_cast<QImage &>(*engine.paintDevice());
    const QTransform toDevice = painter.deviceTransform();
    const bool has32Bits = image.format() == QImage::Format_RGB32 ||
                           image.format() == QImage::Format_ARGB32_Premultiplied;
    if (!has32Bits || !image.isDetached() || painter.opacity() != 1 ||
        toDevice.type() > QTransform::TxTranslate)
        return std::nullopt;
    const QPoint offset = toDevice.map(QPoint());
    QRegion writable(image.rect());
    if (!engine.systemClip().isEmpty())
        writable &= engine.systemClip();
    writable.translate(-offset);
    if (painter.hasClipping())
        writable &= painter.clipRegion();
    return DevicePixels{pixelsOf(image), offset, writable};
}

void drawSmoothLine(const DevicePixels &device, const QLineF &line, double width, QRgb colour) {
    const double length = line.length(), reach = width / 2 + 0.5, fullest = std::min(width, 1.0);
    const QPointF way = (line.p2() - line.p1()) / length;
    const QRect bounds = QRectF(line.p1(), line.p2())
                             .normalized()
                             .adjusted(-reach, -reach, reach, reach)
                             .toAlignedRect();
    const double strength = qAlpha(colour) * 256.0 / 255;
    for (const QRect &part : device.writable &bounds) {
        const Pixels pixels = device.under(part);
        const QPointF corner = part.topLeft() + QPointF(0.5, 0.5) - line.p1();
        for (int y = 0; y < pixels.rows; ++y) {
            // Of the row's first pixel: how far it is along the line, and how far to its side.
            const double along = corner.x() * way.x() + (corner.y() + y) * way.y();
            const double aside = corner.x() * way.y() - (corner.y() + y) * way.x();
            const auto columnAt = [&](double side) {
                return std::clamp((side - aside) / way.y(), 0.0, pixels.columns - 1.0);
            };
            const auto [first, last] =
                way.y() == 0
                    ? std::pair(0.0, pixels.columns - 1.0)
                    : std::pair<double, double>(std::minmax({columnAt(-reach), columnAt(reach)}));
            for (int x = int(first); x <= int(last); ++x) {
                const double place = along + x * way.x();
                const double cover =
                    std::clamp(reach - std::abs(aside + x * way.y()), 0.0, fullest) *
                    std::clamp(std::min(place, length - place) + 0.5, 0.0, 1.0);
                QRgb &pixel = pixels.row(y)[x];
                pixel = blended(pixel, colour | ~RGB_MASK, unsigned(cover * strength));
            }
        }
    }
}

} // namespace attention
