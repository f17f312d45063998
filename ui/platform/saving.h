#pragma once

#include "ui/platform/task.h"
#include "ui/render/export/export.h"

class QWidget;

// The questions that every export from the window asks.
namespace attention {

/// Until the user exports to another folder.
void startExportsIn(const QString &folder);
/// Or that of the scene's file, if it was opened or saved since.
QString lastExportFolder();

/// A file to write, starting in the folder last exported to; empty if the user declines. A typed
/// name that has neither `extension` nor one of the `others` gets the first. It asks before
/// replacing a file.
Task<QString> askSavePath(QWidget *parent, const QString &title, const QString &name,
                          const QString &extension, const QStringList &others = QStringList());
Task<QString> askFolder(QWidget *parent, const QString &title);
/// True if none of the files exists, or if the user agrees to lose those that do.
Task<bool> confirmReplacing(QWidget *parent, const QStringList &paths);

/// Runs an export that writes `paths`, all in one folder, under a progress bar with a Cancel
/// button, and then says so in the main window. False if it was cancelled, or failed, in which case
/// the user has been told why.
Task<bool> runExport(QWidget *parent, const QStringList &paths, ExportSteps steps);
/// The same for an export of one step, which needs no bar.
bool exportAtOnce(QWidget *parent, const QString &path, const std::function<void()> &write);
/// The same, on another thread, for a file whose contents need no widget. Await it.
Task<bool> exportAside(QWidget *parent, const QString &path,
                       const std::function<QByteArray()> &contents);

/// The export dialog's last choices.
ExportOptions rememberedExportOptions();
void rememberExportOptions(const ExportOptions &options);

} // namespace attention
