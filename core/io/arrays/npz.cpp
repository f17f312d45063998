#include "core/io/arrays/npz.h"

#include "core/io/arrays/npy.h"

#include <zip.h>

namespace attention {
namespace {

constexpr QLatin1String suffix(".npy");

Error damaged(const char *reason) {
    return Error(tr("the array cannot be unpacked: %1").arg(QString::fromUtf8(reason)));
}

} // namespace

Npz::Npz(QByteArray bytes) : m_bytes(std::move(bytes)), m_archive(nullptr, zip_discard) {
    zip_source_t *source =
        zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr);
    m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_archive) {
        zip_source_free(source); // An opened archive would own it.
        throw Error(tr("not a .npz archive, or cut short; write it with numpy.savez"));
    }
}

QStringList Npz::names() const {
    QStringList names;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index) {
        const QString name = QString::fromUtf8(zip_get_name(m_archive.get(), index, 0));
        if (name.endsWith(suffix))
            names << name.chopped(suffix.size());
    }
    return names;
}

Table Npz::table(const QString &name) const {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> file(
        zip_fopen(m_archive.get(), (name + suffix).toUtf8().constData(), 0), zip_fclose);
    if (!file)
        throw damaged(zip_strerror(m_archive.get()));
    QByteArray buffer;
    return parseNpy(ByteSource([&](qint64 count) {
        buffer.resize(count);
        const zip_int64_t read = zip_fread(file.get(), buffer.data(), count);
        if (read < 0)
            throw damaged(zip_file_strerror(file.get()));
        return QByteArrayView(buffer).first(read);
    }));
}

} // namespace attention
