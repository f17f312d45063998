#include "ui/render/paint/lettering_painter.h"

#include "core/base/number_format.h"
#include "ui/render/paint/font_coverage.h"

#include <QCache>
#include <QPainter>
#include <QRawFont>

namespace attention {
namespace {

// Numbers come by the hundred and keep recurring, and copying one is much faster than
// blending its glyphs. The image starts one pixel left of the origin and `size` pixels above it.
const QImage &numberImage(const QString &text, double size, QRgb colour) {
    static QCache<std::pair<QString, std::pair<int, QRgb>>, QImage> images(6 << 20);
    const std::pair key(text, std::pair(qRound(size * 8), colour));
    if (const QImage *known = images.object(key))
        return *known;
    auto *image = new QImage(int(textWidth(text, Face::Digits, size)) + 3, int(1.3 * size) + 1,
                             QImage::Format_ARGB32_Premultiplied);
    image->fill(Qt::transparent);
    QPainter painter(image);
    painter.setPen(QColor::fromRgba(colour));
    for (const QGlyphRun &run : glyphsOf(text, Face::Digits, size))
        painter.drawGlyphRun(QPointF(1, int(size)), run);
    images.insert(key, image, image->sizeInBytes());
    return *image;
}

// Qt keeps the pixels of glyphs only up to this size, and fills larger ones afresh every time.
constexpr double largestKeptGlyph = 63;

QImage glyphImage(const QRawFont &font, quint32 glyph, QRgb colour) {
    const QPainterPath path = font.pathForGlyph(glyph);
    const QRect bounds = path.boundingRect().toAlignedRect().adjusted(0, 0, 1, 1);
    QImage image(bounds.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    image.setOffset(bounds.topLeft());
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(path.translated(-bounds.topLeft()), QColor(colour));
    return image;
}

void drawLargeGlyphs(QPainter &painter, QPointF origin, const QGlyphRun &run, QRgb colour) {
    constexpr int mostBytes = 32 << 20;
    static QCache<std::pair<QString, quint64>, QImage> images(mostBytes);
    const QRawFont font = run.rawFont();
    const QString name = font.familyName() + font.styleName() + QString::number(font.pixelSize());
    const double opacity = painter.opacity();
    painter.setOpacity(opacity * qAlpha(colour) / 255);
    const auto indices = run.glyphIndexes();
    const auto positions = run.positions();
    for (qsizetype at = 0; at < indices.size(); ++at) {
        const std::pair key(name, quint64(indices[at]) << 24 | (colour & RGB_MASK));
        const QImage *kept = images.object(key);
        const QImage image = kept ? *kept : glyphImage(font, indices[at], colour);
        if (!kept)
            images.insert(key, new QImage(image), image.sizeInBytes());
        painter.drawImage((origin + positions[at]).toPoint() + image.offset(), image);
    }
    painter.setOpacity(opacity);
}

// Emoji fonts hold pictures in colour, of which Qt's vector devices draw nothing.
bool holdsPictures(const QRawFont &font) {
    static QHash<QString, bool> known;
    const QString family = font.familyName();
    if (!known.contains(family))
        known[family] = std::ranges::any_of(std::array{"CBLC", "COLR", "sbix"}, [&](auto table) {
            return !font.fontTable(table).isEmpty();
        });
    return known[family];
}

void drawPictureGlyphs(QPainter &painter, QPointF origin, const QGlyphRun &run, QRgb colour) {
    constexpr int em = 128;
    constexpr QRect box(-em / 8, -9 * em / 8, 3 * em / 2, 3 * em / 2);
    static QCache<std::pair<QString, quint32>, QImage> images(100); // A PDF holds each one once.
    const double scale = run.rawFont().pixelSize() / em;
    painter.save();
    painter.setOpacity(painter.opacity() * qAlpha(colour) / 255);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    const auto indices = run.glyphIndexes();
    const auto positions = run.positions();
    for (qsizetype at = 0; at < indices.size(); ++at) {
        const std::pair key(run.rawFont().familyName(), indices[at]);
        if (!images.contains(key)) {
            QRawFont font = run.rawFont();
            font.setPixelSize(em);
            QGlyphRun one;
            one.setRawFont(font);
            one.setGlyphIndexes({indices[at]});
            one.setPositions({QPointF()});
            QImage image(box.size(), QImage::Format_ARGB32_Premultiplied);
            image.fill(Qt::transparent);
            QPainter(&image).drawGlyphRun(-box.topLeft(), one);
            images.insert(key, new QImage(image));
        }
        painter.drawImage(QRectF(origin + positions[at] + QPointF(box.topLeft()) * scale,
                                 QSizeF(box.size()) * scale),
                          *images[key]);
    }
    painter.restore();
}

// PDF readers take the room around a 1 among digits of equal width for a space. So there, digits
// have their own widths, and the text moves by this much to keep its decimal point in place.
double shiftForOwnWidths(const QString &number, double size) {
    const qsizetype point = number.indexOf(decimalMark());
    const QString before = point < 0 ? number : number.first(point);
    const double saved =
        textWidth(before, Face::Digits, size) - textWidth(before, Face::Regular, size);
    return point < 0 ? saved / 2 : saved;
}

QPainterPath outlines(const QGlyphRun &run) {
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    const auto indices = run.glyphIndexes();
    const auto positions = run.positions();
    for (qsizetype at = 0; at < indices.size(); ++at)
        path.addPath(run.rawFont().pathForGlyph(indices[at]).translated(positions[at]));
    return path;
}

} // namespace

void paintLettering(QPainter &painter, const Lettering &lettering, QPointF origin,
                    const PaintOptions &options) {
    const bool pixels = options.device == PaintOptions::Pixels;
    if (pixels)
        (lettering.upward ? origin.rx() : origin.ry()) =
            std::round(lettering.upward ? origin.x() : origin.y());
    const double size = lettering.size * options.scale;
    if (pixels && lettering.face == Face::Digits && size < 64 && lettering.text.size() < 12) {
        painter.drawImage(origin.toPoint() - QPoint(1, int(size)),
                          numberImage(lettering.text, size, lettering.colour));
        return;
    }
    const QTransform upright = painter.transform();
    if (lettering.upward) {
        painter.translate(std::exchange(origin, {}));
        painter.rotate(-90);
    }
    const QColor colour = QColor::fromRgba(lettering.colour);
    // Qt's PDF text names no character past U+FFFF, so editors would drop math's italics.
    const bool asOutlines =
        options.device == PaintOptions::Outlines ||
        (!pixels && lettering.face == Face::Math &&
         std::ranges::any_of(lettering.text, [](QChar c) { return c.isSurrogate(); }));
    Face face = lettering.face;
    if (options.device == PaintOptions::Document && face == Face::Digits) {
        face = Face::Regular;
        origin.rx() += shiftForOwnWidths(lettering.text, size);
    }
    for (const QGlyphRun &run : glyphsOf(lettering.text, face, size)) {
        if (run.glyphIndexes().contains(0))
            noteMissingGlyphs(lettering.text);
        const bool large = run.rawFont().pixelSize() > largestKeptGlyph;
        if ((!pixels || large) && holdsPictures(run.rawFont())) {
            drawPictureGlyphs(painter, origin, run, lettering.colour);
        } else if (asOutlines) {
            painter.fillPath(outlines(run).translated(origin), colour);
        } else if (pixels && large) {
            drawLargeGlyphs(painter, origin, run, lettering.colour);
        } else {
            painter.setPen(colour);
            painter.drawGlyphRun(origin, run);
        }
    }
    if (lettering.upward)
        painter.setTransform(upright);
}

} // namespace attention
