#include "core/io/arrays/zip_archive.h"

#include "core/base/error.h"
#include "core/base/messages.h"

#include <zip.h>

namespace attention {
namespace {

Error damaged(const QString &name, const char *reason) {
    return Error(tr("%1 cannot be unpacked: %2").arg(quotedName(name), QString::fromUtf8(reason)));
}

} // namespace

ZipArchive::ZipArchive(QByteArray bytes)
    : m_bytes(std::move(bytes)), m_archive(nullptr, zip_discard) {
    if (m_bytes.isEmpty())
        throw Error(tr("the file is empty"));
    zip_source_t *source =
        zip_source_buffer_create(m_bytes.constData(), m_bytes.size(), 0, nullptr);
    m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_archive) {
        zip_source_free(source); // An opened archive would own it.
        throw Error(tr("the file is cut short, has a password, or is not the zip archive that .npz "
                       "and .xlsx files are"));
    }
}

QStringList ZipArchive::names() const {
    QStringList names;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index)
        names << QString::fromUtf8(zip_get_name(m_archive.get(), index, 0));
    return names;
}

ByteSource ZipArchive::open(const QString &name) const {
    zip_file_t *opened = zip_fopen(m_archive.get(), name.toUtf8().constData(), 0);
    if (!opened)
        throw damaged(name, zip_strerror(m_archive.get()));
    return [file = std::shared_ptr<zip_file_t>(opened, zip_fclose), name](qint64 count) {
        QByteArray bytes(count, Qt::Uninitialized);
        const zip_int64_t read = zip_fread(file.get(), bytes.data(), count);
        if (read < 0)
            throw damaged(name, zip_file_strerror(file.get()));
        bytes.truncate(read);
        return bytes;
    };
}

} // namespace attention
