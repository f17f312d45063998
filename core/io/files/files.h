#pragma once

#include <QIODevice>
#include <QString>

#include <functional>

namespace attention {

/// The whole file. Throws an Error naming it if it cannot be read or is past the size limit.
QByteArray readFile(const QString &path);

/// Replaces the file only once all of it is written. If `write` throws or the disk fails, any old
/// file stays whole and no partial one is left; a failure is an Error naming the file.
void writeFile(const QString &path, const std::function<void(QIODevice &)> &write);
void writeFile(const QString &path, const QByteArray &bytes);

} // namespace attention
