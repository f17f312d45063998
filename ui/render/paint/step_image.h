#pragma once

#include <QImage>

// The image of a step, as the PNG or JPEG file that the scene holds. Usable from any thread.
namespace attention {

/// What a scene keeps of a picture: its pixels alone, on white, and few enough for a projector and
/// for one text of the file. It is a PNG if that is small enough, unless it `isPhoto`.
/// These throw an Error with the cause.
QByteArray storedImage(const QImage &picture, bool isPhoto = false);
/// The same for a PNG or JPEG file, turned as its camera was held.
QByteArray storedImage(const QByteArray &file);
/// The same for a file on disk, with its name in any Error.
QByteArray readStoredImage(const QString &path);

/// The pixels, on white; null if they are damaged. The last few are remembered.
QImage pixelsOf(const QByteArray &stored);

} // namespace attention
