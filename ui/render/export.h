#pragma once

#include "ui/render/draw/sheet.h"

#include <QImage>

class QIODevice;

namespace attention {

enum class PictureFormat { Png, Svg, Pdf };

/// By the file's extension. Throws an Error for any other.
PictureFormat pictureFormatOf(const QString &path);

struct ExportOptions {
    QSize size{1920, 1080}; ///< pixels; for vectors, at 96 to the inch
    Theme::Kind theme = Theme::Light;
    bool transparent = false;
    FigureOptions parts;
};

/// The view's figure, laid out for the size's proportions: the same picture at any resolution.
Picture exportPicture(const Frame &frame, const ExportOptions &options);

QImage renderImage(const Picture &picture, const ExportOptions &options);
void writePicture(QIODevice &device, PictureFormat format, const Picture &picture,
                  const ExportOptions &options);

/// Writes the view's figure in the format of the path's extension, atomically.
void exportFigure(const QString &path, const Frame &frame, const ExportOptions &options);

} // namespace attention
