#include "ui/render/export/export.h"

#include "core/base/messages.h"
#include "core/io/files/files.h"
#include "ui/render/export/pages.h"
#include "ui/render/export/png_writer.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/figure.h"
#include "ui/render/paint/paint.h"
#include "ui/render/paint/transparency.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSvgGenerator>
#include <QXmlStreamWriter>

namespace attention {
namespace {

void paintAll(QPainter &painter, PaintOptions::Device device, const Picture &picture, QSize size) {
    paint(painter, picture, {device, size.width() / picture.size.width()});
}

QString titleOf(const Frame &frame) {
    const QString figure = figureOf(frame.scene(), frame.view()).title;
    return frame.scene().title.isEmpty() ? figure : labelled(frame.scene().title, figure);
}

// The description holds all lettering, since outlines can be neither searched nor read aloud.
QByteArray svgCaptions(const QString &title, const Picture &picture) {
    QByteArray elements;
    QXmlStreamWriter xml(&elements);
    xml.writeTextElement("title", oneLine(title));
    xml.writeTextElement("desc", oneLine(picture.texts().join(' ')));
    return elements;
}

QByteArray encodeSvg(const Picture &picture, const QString &title, const ExportOptions &options) {
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(options.size);
    generator.setViewBox(QRect({}, options.size));
    // Whether Qt escapes these depends on its version, so they only mark the place.
    generator.setTitle("-");
    generator.setDescription("-");
    QPainter painter(&generator);
    if (!options.transparent)
        painter.fillRect(QRect({}, options.size), QColor(options.background()));
    paintAll(painter, PaintOptions::Outlines, picture, options.size);
    painter.end();
    QByteArray svg = buffer.data();
    const qsizetype start = svg.indexOf("<title>"), end = svg.indexOf("<defs>");
    return svg.replace(start, end - start, svgCaptions(title, picture) + '\n');
}

} // namespace

QStringList pictureFormatNames() {
    return {"png", "svg", "pdf"};
}

PictureFormat pictureFormatOf(const QString &path) {
    const qsizetype index = pictureFormatNames().indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw Error(tr("%1: the name must end in .png, .svg or .pdf").arg(path));
    return PictureFormat(index);
}

void requireExtension(const QString &path, const QString &extension) {
    if (QFileInfo(path).suffix().toLower() != extension)
        throw Error(tr("%1: the name must end in .%2").arg(path, extension));
}

QList<SizePreset> sizePresets() {
    return {{"16:9", tr("Slide, 16:9"), {1920, 1080}},
            {"4:3", tr("Slide, 4:3"), {1440, 1080}},
            {"column", tr("Paper column"), {1050, 840}},
            {"4k", tr("4K"), {3840, 2160}}};
}

QList<FigurePart> figureParts() {
    return {{"title", tr("Title"), &FigureOptions::title},
            {"formula", tr("Formula"), &FigureOptions::formula},
            {"numbers", tr("Numbers"), &FigureOptions::numbers},
            {"colour-bar", tr("Colour bar"), &FigureOptions::colourBar},
            {"text", tr("Sentences"), &FigureOptions::prose},
            {"selection", tr("Selection"), &FigureOptions::selection}};
}

QSizeF layoutSize(const Frame &frame, QSize size) {
    // A lone heatmap or chart needs fewer units than a page, which makes its text larger.
    const FigureInfo::Kind kind = figureOf(frame.scene(), frame.view()).kind;
    const bool alone = kind == FigureInfo::Heatmap || kind == FigureInfo::Chart;
    const bool crowded = frame.scene().queryCount() > 12;
    const QSizeF least = alone && !crowded ? QSizeF(640, 500) : QSizeF(960, 720);
    return QSizeF(size).scaled(least, Qt::KeepAspectRatioByExpanding);
}

Picture exportPicture(const Frame &frame, const ExportOptions &options) {
    const Theme &theme = Theme::of(options.theme);
    Picture picture = composeFigure(frame, theme, options.parts, layoutSize(frame, options.size));
    if (options.transparent)
        removeBackdrop(picture, theme);
    return picture;
}

QImage renderImage(const Picture &picture, const ExportOptions &options) {
    QImage image(options.size,
                 options.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        throw Error(tr("there is not enough memory for a picture of this size"));
    image.fill(options.background());
    QPainter painter(&image);
    paintAll(painter, PaintOptions::Pixels, picture, options.size);
    return image;
}

QByteArray encodeFigure(PictureFormat format, const Frame &frame, const ExportOptions &options) {
    const Picture picture = exportPicture(frame, options);
    if (format == PictureFormat::Png)
        return encodePng(renderImage(picture, options));
    if (format == PictureFormat::Svg)
        return encodeSvg(picture, titleOf(frame), options);
    PdfPages pdf(options.size, titleOf(frame));
    pdf.add(picture, options.background());
    return pdf.finish();
}

void exportFigure(const QString &path, const Frame &frame, const ExportOptions &options) {
    writeFile(path, encodeFigure(pictureFormatOf(path), frame, options));
}

QString fileNameOf(const Scene &scene, const View &view) {
    QString name = QString(view.figure).replace(':', '-').replace('/', '-');
    if (scene.headCount() == 1 || !figureOf(scene, view).dependsOnHead)
        return name;
    return name + "-head-" + QString::number(view.head + 1);
}

} // namespace attention
