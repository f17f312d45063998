#include "core/io/scene/packed_scene.h"

#include "core/base/error.h"
#include "core/io/scene/scene_file.h"

#include <QtEndian>

#include <libdeflate.h>

namespace attention {
namespace {

constexpr auto addressLetters = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

} // namespace

QByteArray packWholeScene(const Scene &scene) {
    const QByteArray file = serialiseScene(scene);
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> packer(
        libdeflate_alloc_compressor(6), libdeflate_free_compressor);
    QByteArray packed(qsizetype(libdeflate_gzip_compress_bound(packer.get(), file.size())), 0);
    packed.resize(qsizetype(libdeflate_gzip_compress(packer.get(), file.constData(), file.size(),
                                                     packed.data(), packed.size())));
    return packed.toBase64(addressLetters);
}

Scene unpackScene(const QByteArray &packed, qint64 mostBytes) {
    const QByteArray gzip = QByteArray::fromBase64(packed, addressLetters);
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>
        unpacker(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    // Gzip ends with the unpacked size, and shrinks nothing to less than a 1,032nd.
    const qint64 size = gzip.size() < 4 ? 0 : qFromLittleEndian<quint32>(gzip.cend() - 4);
    QByteArray file(qsizetype(std::min({size, mostBytes, 1032 * qint64(gzip.size())})), 0);
    const auto result = libdeflate_gzip_decompress(unpacker.get(), gzip.constData(), gzip.size(),
                                                   file.data(), file.size(), nullptr);
    if (result == LIBDEFLATE_INSUFFICIENT_SPACE && file.size() == mostBytes)
        throw Error(tr("it unpacks to more than %1 MB").arg(mostBytes >> 20));
    if (result != LIBDEFLATE_SUCCESS)
        throw Error(tr("it is damaged or cut short"));
    return parseScene(file);
}

} // namespace attention
