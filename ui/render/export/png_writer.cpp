#include "ui/render/export/png_writer.h"

#include <QtEndian>

#include <libdeflate.h>

namespace attention {
namespace {

void appendNumber(QByteArray &bytes, quint32 number) {
    const quint32 stored = qToBigEndian(number);
    bytes.append(reinterpret_cast<const char *>(&stored), sizeof stored);
}

void appendChunk(QByteArray &png, const char *type, const QByteArray &data) {
    appendNumber(png, quint32(data.size()));
    const qsizetype start = png.size();
    png.append(type).append(data);
    appendNumber(png, libdeflate_crc32(0, png.constData() + start, png.size() - start));
}

// Each row as its difference from the one above, which in a figure is nearly all zeros.
QByteArray filteredRows(const QImage &image, int channels) {
    constexpr char upFilter = 2;
    const int width = image.width();
    const qsizetype stride = 1 + qsizetype(width) * channels;
    QByteArray rows(stride * image.height(), 0);
    const std::vector<QRgb> nothing(width);
    const QRgb *above = nothing.data();
    for (int y = 0; y < image.height(); ++y) {
        const auto *line = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        char *row = rows.data() + y * stride;
        *row++ = upFilter;
        for (int x = 0; x < width; ++x) {
            if (line[x] == above[x])
                continue;
            const QRgb now = qUnpremultiply(line[x]), before = qUnpremultiply(above[x]);
            char *pixel = row + x * channels;
            pixel[0] = char(qRed(now) - qRed(before));
            pixel[1] = char(qGreen(now) - qGreen(before));
            pixel[2] = char(qBlue(now) - qBlue(before));
            if (channels == 4)
                pixel[3] = char(qAlpha(now) - qAlpha(before));
        }
        above = line;
    }
    return rows;
}

QByteArray deflated(const QByteArray &bytes) {
    constexpr int level = 2;
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor(
        libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    QByteArray packed(qsizetype(libdeflate_zlib_compress_bound(compressor.get(), bytes.size())),
                      Qt::Uninitialized);
    packed.truncate(qsizetype(libdeflate_zlib_compress(
        compressor.get(), bytes.constData(), bytes.size(), packed.data(), packed.size())));
    return packed;
}

} // namespace

QByteArray encodePng(const QImage &image) {
    const bool alpha = image.hasAlphaChannel();
    const QImage pixels =
        image.convertToFormat(alpha ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    QByteArray header;
    appendNumber(header, image.width());
    appendNumber(header, image.height());
    // Bits per channel; RGBA or RGB; the standard compression and filters; not interlaced.
    header.append(char(8)).append(char(alpha ? 6 : 2)).append(3, 0);

    QByteArray png("\x89PNG\r\n\x1a\n");
    appendChunk(png, "IHDR", header);
    appendChunk(png, "IDAT", deflated(filteredRows(pixels, alpha ? 4 : 3)));
    appendChunk(png, "IEND", {});
    return png;
}

} // namespace attention
