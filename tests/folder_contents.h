#pragma once

#include "core/io/files/files.h"

#include <QDirIterator>
#include <QMap>

namespace attention {

/// Everything under a folder, hidden entries too, by relative path. A folder's bytes are empty.
inline QMap<QString, QByteArray> contentsOf(const QString &folder) {
    QMap<QString, QByteArray> contents;
    QDirIterator entries(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QFileInfo entry(entries.next());
        contents[QDir(folder).relativeFilePath(entry.filePath())] =
            entry.isDir() ? QByteArray() : readFile(entry.filePath());
    }
    return contents;
}

} // namespace attention
