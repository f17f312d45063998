#include "ui/render/paint/paint.h"

#include "ui/render/paint/chart_painter.h"
#include "ui/render/paint/device_pixels.h"
#include "ui/render/paint/lettering_painter.h"
#include "ui/render/paint/raster_painter.h"

#include <QMutex>
#include <QPainter>

namespace attention {
namespace {

constexpr int mostVectorCells = 64 * 64;

// A filled circle, whose quarters are a box's corners.
QImage disc(int radius, QRgb colour) {
    QImage image(2 * radius, 2 * radius, QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < radius; ++y) {
        auto *top = reinterpret_cast<QRgb *>(image.scanLine(y));
        auto *bottom = reinterpret_cast<QRgb *>(image.scanLine(2 * radius - 1 - y));
        for (int x = 0; x < radius; ++x) {
            const double dx = radius - x - 0.5, dy = radius - y - 0.5;
            const double cover = std::clamp(radius + 0.5 - std::sqrt(dx * dx + dy * dy), 0.0, 1.0);
            top[x] = top[2 * radius - 1 - x] = bottom[x] = bottom[2 * radius - 1 - x] =
                qPremultiply(withAlpha(colour, cover));
        }
    }
    return image;
}

// The painter's own scaling skips pixels when it shrinks, which breaks thin lines. Averaging them
// is slow, so the last result is kept for the next frame.
QImage resampled(const QImage &image, QSize size) {
    static QBasicMutex mutex;
    static qint64 source = 0;
    static QImage last;
    const QMutexLocker lock(&mutex);
    if (source != image.cacheKey() || last.size() != size)
        last = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    source = image.cacheKey();
    return last;
}

QRectF inPixels(const QRectF &rect, const QTransform &toDevice) {
    const QRectF exact = toDevice.mapRect(rect);
    const QPointF corner = exact.topLeft().toPoint();
    QPointF opposite = exact.bottomRight().toPoint();
    // A line keeps its thickness wherever it falls.
    if (rect.width() < 4)
        opposite.rx() = corner.x() + std::round(exact.width());
    if (rect.height() < 4)
        opposite.ry() = corner.y() + std::round(exact.height());
    return {corner,
            QSizeF(opposite.x() - corner.x(), opposite.y() - corner.y()).expandedTo({1, 1})};
}

class ItemPainter {
public:
    ItemPainter(QPainter &painter, const PaintOptions &options)
        : m_painter(painter), m_options(options), m_pixels(options.device == PaintOptions::Pixels),
          m_toDevice(options.scale, 0, 0, options.scale, options.offset.x(), options.offset.y()) {}

    bool touchesArea(const QRectF &bounds) const {
        return !m_options.area.isValid() ||
               placed(bounds).adjusted(-1, -1, 1, 1).intersects(m_options.area);
    }

    void operator()(const Box &box) {
        const QRectF rect = placed(box.rect);
        const double radius =
            std::min({box.radius * m_options.scale, rect.width() / 2, rect.height() / 2});
        if (m_pixels) {
            fillRounded(rect.toRect(), int(radius), box.fill);
        } else {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(QColor::fromRgba(box.fill));
            m_painter.drawRoundedRect(rect, radius, radius);
        }
        if (box.hatch)
            hatch(rect.adjusted(1, 1, -1, -1), box.hatch);
    }

    void operator()(const Lettering &lettering) {
        paintLettering(m_painter, lettering, m_toDevice.map(lettering.origin), m_options);
    }

    void operator()(const Stroke &stroke) {
        const QColor colour = QColor::fromRgba(stroke.colour);
        const QPainterPath path = m_toDevice.map(stroke.path);
        if (drawAsLine(stroke, path))
            return;
        m_painter.setRenderHint(QPainter::Antialiasing);
        const QPen pen(colour, stroke.width * m_options.scale,
                       stroke.dashed ? Qt::DashLine : Qt::SolidLine,
                       stroke.round ? Qt::RoundCap : Qt::FlatCap,
                       stroke.round ? Qt::RoundJoin : Qt::MiterJoin);
        if (stroke.width == 0)
            m_painter.fillPath(path, colour);
        else if (stroke.dashed && m_pixels) // The painter's own dashes shift with the clip.
            m_painter.fillPath(QPainterPathStroker(pen).createStroke(path), colour);
        else
            m_painter.strokePath(path, pen);
        m_painter.setRenderHint(QPainter::Antialiasing, !m_pixels);
    }

    void operator()(const Ramp &ramp) {
        const QRectF rect = placed(ramp.rect);
        QLinearGradient gradient(rect.topLeft(), rect.topRight());
        constexpr int stops = 64;
        for (int stop = 0; stop <= stops; ++stop) {
            const double share = double(stop) / stops;
            const int rank =
                kernels::paletteRank(std::lerp(ramp.low, 1, share), kernels::shadeLevels - 1);
            gradient.setColorAt(share, ramp.palette->fills[rank]);
        }
        m_painter.fillRect(rect, gradient);
    }

    void operator()(const Raster &raster) {
        const QRectF rect = placed(raster.rect);
        if (rect.isEmpty())
            return;
        if (m_pixels)
            paintRaster(m_painter, raster, rect.toRect());
        else if (raster.rows.count * raster.columns.count > mostVectorCells)
            embed(rect,
                  shaded(raster, rect.size().toSize().boundedTo({1024, 1024}).expandedTo({1, 1})));
        else
            vectorCells(raster, rect);
    }

    void operator()(const Bitmap &bitmap) {
        const QRectF rect = placed(bitmap.rect);
        if (m_pixels)
            m_painter.drawImage(rect.topLeft(), resampled(bitmap.pixels, rect.size().toSize()));
        else
            embed(rect, bitmap.pixels);
    }

    void operator()(const Plot &plot) {
        paintPlot(m_painter, plot, placed(plot.rect), m_options.scale);
    }

private:
    QRectF placed(const QRectF &rect) const {
        return m_pixels ? inPixels(rect, m_toDevice) : m_toDevice.mapRect(rect);
    }

    // Only long lines gain.
    bool drawAsLine(const Stroke &stroke, const QPainterPath &path) {
        if (!m_pixels || path.elementCount() != 2 || stroke.width == 0 || stroke.dashed ||
            stroke.round)
            return false;
        const QLineF line(path.elementAt(0), path.elementAt(1));
        const auto device = line.length() > 100 ? devicePixelsOf(m_painter) : std::nullopt;
        if (device)
            drawSmoothLine(*device, line, stroke.width * m_options.scale, stroke.colour);
        return device.has_value();
    }

    // In a PDF, an image takes the opacity of the last brush.
    void embed(const QRectF &rect, const QImage &image) {
        m_painter.setBrush(Qt::black);
        m_painter.drawImage(rect, image);
    }

    // Three plain fills and four small corners take a tenth of the time of an antialiased path.
    void fillRounded(const QRect &rect, int radius, QRgb fill) {
        const QColor colour = QColor::fromRgba(fill);
        m_painter.fillRect(rect.adjusted(0, radius, 0, -radius), colour);
        if (radius == 0)
            return;
        const QImage corners = disc(radius, fill);
        for (int lower : {0, 1}) {
            const int y = rect.top() + lower * (rect.height() - radius);
            m_painter.fillRect(rect.left() + radius, y, rect.width() - 2 * radius, radius, colour);
            for (int right : {0, 1})
                m_painter.drawImage(QPoint(rect.left() + right * (rect.width() - radius), y),
                                    corners, QRect(right * radius, lower * radius, radius, radius));
        }
    }

    // The lines are cut to the box here, because SVG output ignores clipping.
    void hatch(const QRectF &rect, QRgb colour) {
        QList<QLineF> lines;
        const double width = rect.width(), height = rect.height();
        const double step = std::max(1.0, std::min(9 * m_options.scale, (width + height) / 2));
        for (int index = 1; index * step < width + height; ++index) {
            const double along = index * step;
            lines << QLineF(std::max(0.0, along - height), std::min(along, height),
                            std::min(along, width), std::max(0.0, along - width))
                         .translated(rect.topLeft());
        }
        m_painter.setPen(QPen(QColor(colour), m_pixels ? 1 : m_options.scale * 0.7));
        m_painter.drawLines(lines);
    }

    // Each cell reaches under its right and lower neighbours, which leaves no seams.
    void vectorCells(const Raster &raster, const QRectF &rect) {
        const QImage colours = shaded(raster, {raster.columns.count, raster.rows.count});
        const QSizeF cell(rect.width() / colours.width(), rect.height() / colours.height());
        m_painter.setPen(Qt::NoPen);
        for (int y = 0; y < colours.height(); ++y)
            for (int x = 0; x < colours.width(); ++x) {
                const QPointF corner =
                    rect.topLeft() + QPointF(x * cell.width(), y * cell.height());
                m_painter.setBrush(colours.pixelColor(x, y));
                m_painter.drawRect(QRectF(corner, cell * 1.5) & rect);
                if (!raster.mask.allows(raster.rows.first + y, raster.columns.first + x)) {
                    hatch({corner, cell}, raster.palette->hatch);
                    m_painter.setPen(Qt::NoPen);
                }
            }
    }

    QPainter &m_painter;
    const PaintOptions &m_options;
    bool m_pixels;
    QTransform m_toDevice;
};

} // namespace

void shadeRasters(const Picture &picture, double scale) {
    for (const Layer &layer : picture.layers)
        for (const Item &item : layer.items)
            if (const auto *raster = std::get_if<Raster>(&item.content))
                shaded(*raster,
                       inPixels(raster->rect, QTransform::fromScale(scale, scale)).size().toSize());
}

void paint(QPainter &painter, const Layer &layer, const PaintOptions &options) {
    painter.setOpacity(options.opacity);
    painter.setRenderHint(QPainter::Antialiasing, options.device != PaintOptions::Pixels);
    ItemPainter itemPainter(painter, options);
    for (const Item &item : layer.items)
        if (itemPainter.touchesArea(item.bounds))
            std::visit(itemPainter, item.content);
    painter.setOpacity(1);
}

void paint(QPainter &painter, const Picture &picture, const PaintOptions &options) {
    for (const Layer &layer : picture.layers)
        paint(painter, layer, options);
}

} // namespace attention
