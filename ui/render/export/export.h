#pragma once

#include "ui/render/draw/sheet.h"
#include "ui/render/export/export_steps.h"

#include <QImage>

namespace attention {

enum class PictureFormat { Png, Svg, Pdf };

/// Extensions, in the order of PictureFormat.
QStringList pictureFormatNames();
/// By the file's extension. Throws an Error for any other.
PictureFormat pictureFormatOf(const QString &path);
/// Throws an Error unless the path has this extension.
void requireExtension(const QString &path, const QString &extension);

struct ExportOptions {
    static constexpr int shortestSide = 64, longestSide = 8192;

    QSize size{1920, 1080}; ///< pixels; for vectors, at 96 to the inch
    Theme::Kind theme = Theme::Light;
    bool transparent = false;
    FigureOptions parts;

    /// 0 if transparent.
    QRgb background() const { return transparent ? 0 : Theme::of(theme).background; }
};

/// What a Frame is made from, for jobs that vary the view or the numbers.
struct Subject {
    SnapshotPtr snapshot;
    View view;
    SnapshotPtr baseline;

    const Scene &scene() const { return snapshot->scene(); }
    Frame frame() const { return Frame(snapshot, view, baseline); }
};

struct SizePreset {
    QString name; ///< on the command line
    QString title;
    QSize size;
};
QList<SizePreset> sizePresets();

/// A part of a figure that can be left out.
struct FigurePart {
    QString name; ///< in settings, and after "--no-"
    QString title;
    bool FigureOptions::*shown;
};
QList<FigurePart> figureParts();

/// The size in layout units. It depends on the proportions alone, so a figure is the same picture
/// at any resolution.
QSizeF layoutSize(const Frame &frame, QSize size);
Picture exportPicture(const Frame &frame, const ExportOptions &options);
QImage renderImage(const Picture &picture, const ExportOptions &options);

/// The view's figure as the contents of a file.
QByteArray encodeFigure(PictureFormat format, const Frame &frame, const ExportOptions &options);
/// Writes the view's figure in the format of the path's extension, atomically.
void exportFigure(const QString &path, const Frame &frame, const ExportOptions &options);

/// "page-scores-sums", or "weights-head-2" where the head matters.
QString fileNameOf(const Scene &scene, const View &view);

} // namespace attention
