#pragma once

#include "ui/platform/task.h"

#include <QVariant>

class QWidget;

// A browser gives no paths. So files that the user picks are copied into the program's own memory,
// where they have one, and files written there are handed to the browser as downloads.
namespace attention {

/// `filter` is as for QFileDialog. Gives nothing if the user declines.
Task<QStringList> pickPageFiles(QWidget *parent, const QString &filter, bool several);
/// The paths of files that the page has read, each a name and bytes. It tells the user of any that
/// it cannot take, and then gives none.
QStringList takePageFiles(QWidget *parent, const QVariantList &files);
/// Downloads one file as it is, or several as a zip. Returns the download's name. Throws an Error.
QString downloadFiles(const QStringList &paths);

} // namespace attention
