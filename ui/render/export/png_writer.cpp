#include "ui/render/export/png_writer.h"

#include "core/base/parallel.h"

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

// A row as its difference from the one above, which in a figure is nearly all zeros.
void filterRow(const QRgb *line, const QRgb *above, int width, int channels, char *row) {
    constexpr char upFilter = 2;
    *row++ = upFilter;
    std::fill_n(row, width * channels, 0);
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
}

QByteArray filteredRows(const QImage &image, int channels) {
    const qsizetype stride = 1 + qsizetype(image.width()) * channels;
    QByteArray rows(stride * image.height(), Qt::Uninitialized);
    const std::vector<QRgb> nothing(image.width());
    const auto line = [&](int y) {
        return y < 0 ? nothing.data() : reinterpret_cast<const QRgb *>(image.constScanLine(y));
    };
    parallelFor(image.height(), 128, [&, start = rows.data()](int begin, int end) {
        for (int y = begin; y < end; ++y)
            filterRow(line(y), line(y - 1), image.width(), channels, start + y * stride);
    });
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
