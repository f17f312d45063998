#pragma once

#include "ui/render/export/export.h"

class QWidget;

// The questions that every export from the window asks.
namespace attention {

/// A file to write, starting in the folder last exported to; empty if the user declines. A typed
/// name that has none of `extensions` gets the first. It asks before replacing a file.
QString askSavePath(QWidget *parent, const QString &title, const QString &name,
                    const QStringList &extensions);
QString askFolder(QWidget *parent, const QString &title);
/// True if none of the files exists, or if the user agrees to lose those that do.
bool confirmReplacing(QWidget *parent, const QStringList &paths);

/// Runs a job that writes `paths`, all in one folder, under a progress bar with a Cancel button,
/// and then says so in the main window. False if it was cancelled, or failed, in which case the
/// user has been told why.
bool runExport(QWidget *parent, const QStringList &paths,
               const std::function<void(const Progress &)> &job);

/// The export dialog's last choices.
ExportOptions rememberedExportOptions();
void rememberExportOptions(const ExportOptions &options);

} // namespace attention
