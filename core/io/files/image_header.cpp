#include "core/io/files/image_header.h"

#include "core/base/error.h"

#include <QtEndian>

namespace attention {
namespace {

constexpr std::array<QByteArrayView, 6> pixelChunks{"IHDR", "PLTE", "tRNS", "pHYs", "IDAT", "IEND"};

[[noreturn]] void refuseDamaged(qint64 at) {
    throw Error(tr("the picture is damaged or cut short at byte %1").arg(at));
}

template <class Number>
Number numberAt(QByteArrayView file, qint64 at) {
    if (at + qint64(sizeof(Number)) > file.size())
        refuseDamaged(file.size());
    return qFromBigEndian<Number>(file.data() + at);
}

// After the signature come chunks: a length, a name, that many bytes, and a checksum.
ImageHeader readPng(QByteArrayView file) {
    ImageHeader header{.size = {numberAt<qint32>(file, 16), numberAt<qint32>(file, 20)}};
    qint64 at = 8;
    for (QByteArrayView name; name != "IEND"; at += qint64(numberAt<quint32>(file, at)) + 12) {
        numberAt<quint32>(file, at + 8);
        name = file.sliced(qsizetype(at) + 4, 4);
        header.hasMetadata |= std::ranges::count(pixelChunks, name) == 0;
    }
    header.hasMetadata |= at != file.size();
    return header;
}

// Up to the first scan come segments: 0xff, a marker, and a length that counts itself.
ImageHeader readJpeg(QByteArrayView file) {
    constexpr quint8 scan = 0xda, jfif = 0xe0, lead = 0xff;
    ImageHeader header{.isJpeg = true, .hasMetadata = !file.endsWith("\xff\xd9")};
    for (qint64 at = 2;;) {
        const auto marker = numberAt<quint8>(file, at + 1);
        if (numberAt<quint8>(file, at) != lead)
            refuseDamaged(at);
        if (marker == scan)
            return header;
        if (marker == lead) { // Padding.
            ++at;
            continue;
        }
        // The frame headers are 0xc0 to 0xcf, but for three tables.
        if ((marker & 0xf0) == 0xc0 && (marker == 0xc0 || marker % 4 != 0))
            header.size = {numberAt<quint16>(file, at + 7), numberAt<quint16>(file, at + 5)};
        header.hasMetadata |= marker > jfif;
        at += 2 + numberAt<quint16>(file, at + 2);
    }
}

} // namespace

ImageHeader readImageHeader(QByteArrayView file) {
    const bool isPng = file.startsWith("\x89PNG\r\n\x1a\n");
    if (!isPng && !file.startsWith("\xff\xd8"))
        throw Error(tr("this is not a PNG or JPEG picture"));
    const ImageHeader header = isPng ? readPng(file) : readJpeg(file);
    if (header.size.isEmpty())
        throw Error(tr("the picture does not give its size"));
    return header;
}

} // namespace attention
