#pragma once

#include <QStringList>

#include <functional>
#include <memory>

struct zip;

namespace attention {

/// Gives the next `count` bytes, or fewer at the end.
using ByteSource = std::function<QByteArray(qint64 count)>;

/// The files inside a .npz or .xlsx file. Errors give the cause.
class ZipArchive {
public:
    explicit ZipArchive(QByteArray bytes);

    /// In the order they were saved.
    QStringList names() const;
    /// Unpacks only as much as is asked for, so a small file cannot fill the memory. The archive
    /// must outlive the result.
    ByteSource open(const QString &name) const;

private:
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
};

} // namespace attention
