#include "ui/render/export.h"

#include "core/error.h"
#include "core/figure_catalog.h"
#include "core/io/files.h"
#include "ui/render/figure.h"
#include "ui/render/paint.h"

#include <QFileInfo>
#include <QImageWriter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace attention {
namespace {

void paintAll(QPainter &painter, PaintOptions::Device device, const Picture &picture,
              const ExportOptions &options) {
    if (!options.transparent)
        painter.fillRect(QRect({}, options.size), QColor(Theme::of(options.theme).background));
    painter.setRenderHint(QPainter::LosslessImageRendering);
    paint(painter, picture, {device, options.size.width() / picture.size.width()});
}

} // namespace

PictureFormat pictureFormatOf(const QString &path) {
    const qsizetype index =
        QStringList{"png", "svg", "pdf"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw Error(tr("%1: the name must end in .png, .svg or .pdf").arg(path));
    return PictureFormat(index);
}

Picture exportPicture(const Frame &frame, const ExportOptions &options) {
    // A lone heatmap or chart needs fewer units than a page, which makes its text larger.
    const FigureInfo::Kind kind =
        figureNamed(frame.scene(), frame.head(), frame.view().figure).kind;
    const bool alone = kind == FigureInfo::Heatmap || kind == FigureInfo::Chart;
    const bool crowded = frame.scene().queryCount() > 12;
    const QSizeF least = alone && !crowded ? QSizeF(640, 500) : QSizeF(960, 720);
    return composeFigure(frame, Theme::of(options.theme), options.parts,
                         QSizeF(options.size).scaled(least, Qt::KeepAspectRatioByExpanding));
}

QImage renderImage(const Picture &picture, const ExportOptions &options) {
    QImage image(options.size,
                 options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (options.transparent)
        image.fill(Qt::transparent);
    QPainter painter(&image);
    paintAll(painter, PaintOptions::Pixels, picture, options);
    return image;
}

void writePicture(QIODevice &device, PictureFormat format, const Picture &picture,
                  const ExportOptions &options) {
    if (format == PictureFormat::Png) {
        QImageWriter writer(&device, "png");
        writer.setCompression(20);
        writer.write(renderImage(picture, options));
    } else if (format == PictureFormat::Svg) {
        QSvgGenerator generator;
        generator.setOutputDevice(&device);
        generator.setResolution(96);
        generator.setSize(options.size);
        generator.setViewBox(QRect({}, options.size));
        QPainter painter(&generator);
        paintAll(painter, PaintOptions::Outlines, picture, options);
    } else {
        QPdfWriter writer(&device);
        writer.setResolution(96);
        writer.setPageSize(
            QPageSize(QSizeF(options.size) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        QPainter painter(&writer);
        paintAll(painter, PaintOptions::Document, picture, options);
    }
}

void exportFigure(const QString &path, const Frame &frame, const ExportOptions &options) {
    const PictureFormat format = pictureFormatOf(path);
    const Picture picture = exportPicture(frame, options);
    writeFile(path, [&](QIODevice &device) { writePicture(device, format, picture, options); });
}

} // namespace attention
