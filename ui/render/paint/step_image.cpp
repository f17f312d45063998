#include "ui/render/paint/step_image.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/files/files.h"
#include "core/io/files/image_header.h"
#include "core/scene/lesson.h"

#include <QBuffer>
#include <QCache>
#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>
#include <QMutex>
#include <QPainter>

namespace attention {
namespace {

constexpr int mostMegapixels = 64, mostMegabytes = 50;
constexpr int mostStoredBytes = limits::textBytes / 4 * 3; // Base 64 writes 4 letters for 3 bytes.

QSize withinLimit(QSize size) {
    constexpr QSize largest(Step::longestImageSide, Step::longestImageSide);
    return size.boundedTo(largest) == size
               ? size
               : size.scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1});
}

// A new image has none of the old one's texts or profile.
QImage onWhite(QImage picture) {
    if (picture.colorSpace().isValid())
        picture.convertToColorSpace(QColorSpace::SRgb);
    picture.setDevicePixelRatio(1);
    QImage flat(picture.size(), QImage::Format_RGB32);
    if (flat.isNull())
        throw std::bad_alloc();
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(0, 0, picture);
    return flat;
}

QImage decoded(const QByteArray &file) {
    const ImageHeader header = readImageHeader(file);
    if (qint64(header.size.width()) * header.size.height() > mostMegapixels * qint64(1'000'000))
        throw Error(tr("the picture has %1×%2 pixels, and the limit is %3 million")
                        .arg(header.size.width())
                        .arg(header.size.height())
                        .arg(mostMegapixels));
    QBuffer buffer;
    buffer.setData(file);
    QImageReader::setAllocationLimit(4 * mostMegapixels);
    QImageReader reader(&buffer, header.isJpeg ? "jpeg" : "png");
    reader.setAutoDetectImageFormat(false);
    reader.setAutoTransform(true);
    if (header.isJpeg && withinLimit(header.size) != header.size) // It then needs less memory.
        reader.setScaledSize(withinLimit(header.size));
    QImage picture = reader.size() == header.size ? reader.read() : QImage();
    if (picture.isNull())
        throw Error(tr("the picture is damaged, or of a kind that cannot be decoded"));
    return picture;
}

QByteArray encoded(const QImage &picture, const char *format, int quality) {
    QBuffer buffer;
    if (!picture.save(&buffer, format, quality))
        throw Error(tr("the picture could not be stored"));
    return buffer.data();
}

} // namespace

QByteArray storedImage(const QImage &picture, bool isPhoto) {
    if (picture.isNull())
        throw Error(tr("the picture is damaged, or of a kind that cannot be decoded"));
    for (QSize size = withinLimit(picture.size());; size = (size * 0.8).expandedTo({1, 1})) {
        const QImage flat =
            onWhite(picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        QByteArray file = isPhoto ? QByteArray() : encoded(flat, "png", -1);
        isPhoto = isPhoto || file.size() > mostStoredBytes;
        if (isPhoto)
            file = encoded(flat, "jpeg", 85);
        if (file.size() <= mostStoredBytes)
            return file;
    }
}

QByteArray storedImage(const QByteArray &file) {
    return storedImage(decoded(file), readImageHeader(file).isJpeg);
}

QByteArray readStoredImage(const QString &path) {
    if (QFileInfo(path).size() > mostMegabytes << 20)
        throw Error(
            tr("%1: a picture may have at most %2 MB").arg(path, QString::number(mostMegabytes)));
    const QByteArray file = readFile(path);
    try {
        return storedImage(file);
    } catch (const Error &error) {
        throw error.within(path);
    }
}

QImage pixelsOf(const QByteArray &stored) {
    static QBasicMutex mutex;
    static QCache<QByteArray, QImage> known(64 << 20);
    const QMutexLocker lock(&mutex);
    if (const QImage *pixels = known.object(stored))
        return *pixels;
    QImage pixels;
    failureOf([&] { pixels = onWhite(decoded(stored)); });
    known.insert(stored, new QImage(pixels), pixels.sizeInBytes() + stored.size());
    return pixels;
}

} // namespace attention
