#pragma once

#include "core/io/files/table.h"

struct zip;

namespace attention {

/// Named arrays, as numpy.savez and savez_compressed write them. Errors give the cause.
class Npz {
public:
    explicit Npz(QByteArray bytes);

    /// In the order they were saved.
    QStringList names() const;
    /// Unpacks no more than the array's header allows, so a small file cannot fill the memory.
    Table table(const QString &name) const;

private:
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip *)> m_archive;
};

} // namespace attention
