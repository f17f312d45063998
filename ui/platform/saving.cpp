#include "ui/platform/saving.h"

#include "core/base/messages.h"
#include "ui/platform/messages.h"
#include "ui/render/paint/font_coverage.h"

#include <QFileDialog>
#include <QProgressDialog>
#include <QSettings>

namespace attention {
namespace {

constexpr auto folderKey = "export/folder";

QString lastExportFolder() {
    return QSettings().value(folderKey).toString();
}

void announceSaved(QWidget *window, const QStringList &paths) {
    QStringList names;
    for (const QString &path : paths)
        names << QFileInfo(path).fileName();
    const QString text =
        tr("Saved %1 in %2")
            .arg(names.size() > 2 ? tr("%1 files").arg(names.size()) : names.join(tr(" and ")),
                 QDir::toNativeSeparators(QFileInfo(paths.first()).absolutePath()));
    announce(window, (QStringList(text) + takeMissingFontNotes()).join(' '));
}

} // namespace

QString askSavePath(QWidget *parent, const QString &title, const QString &name,
                    const QStringList &extensions) {
    // The question about replacing comes after the extension is settled.
    QString path = QFileDialog::getSaveFileName(
        parent, title, QDir(lastExportFolder()).filePath(name + '.' + extensions.first()),
        tr("%1 files (*.%2)").arg(extensions.first().toUpper(), extensions.first()), nullptr,
        QFileDialog::DontConfirmOverwrite);
    if (path.isEmpty())
        return {};
    if (!extensions.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        path += '.' + extensions.first();
    QSettings().setValue(folderKey, QFileInfo(path).path());
    return confirmReplacing(parent, {path}) ? path : QString();
}

QString askFolder(QWidget *parent, const QString &title) {
    QString folder = QFileDialog::getExistingDirectory(parent, title, lastExportFolder());
    if (!folder.isEmpty())
        QSettings().setValue(folderKey, folder);
    return folder;
}

bool confirmReplacing(QWidget *parent, const QStringList &paths) {
    QStringList names;
    for (const QString &path : paths)
        if (QFileInfo::exists(path))
            names << QFileInfo(path).fileName();
    if (names.isEmpty())
        return true;
    return ask(parent,
               names.size() == 1 ? tr("Replace the existing file?")
                                 : tr("Replace %1 existing files?").arg(names.size()),
               tr("%1 in %2").arg(quotedList(names), QFileInfo(paths.first()).path()),
               QMessageBox::Yes | QMessageBox::No, QMessageBox::No) == QMessageBox::Yes;
}

bool runExport(QWidget *parent, const QStringList &paths,
               const std::function<void(const Progress &)> &job) {
    bool finished = false;
    attempt(parent, tr("Nothing was exported."), [&] {
        QProgressDialog bar(tr("Exporting…"), tr("Cancel"), 0, 0, parent);
        bar.setWindowTitle(tr("Export"));
        bar.setWindowModality(Qt::WindowModal);
        bar.setAutoReset(false);
        try {
            job([&](int done, int total) {
                bar.show(); // At once, so that the window takes no input while events are handled.
                bar.setMaximum(total);
                bar.setValue(done);
                QCoreApplication::processEvents();
                if (bar.wasCanceled())
                    throw Cancelled();
            });
            finished = true;
        } catch (const Cancelled &) {
            finished = false;
        }
    });
    if (finished)
        announceSaved(parent, paths);
    return finished;
}

ExportOptions rememberedExportOptions() {
    QSettings settings;
    settings.beginGroup("export");
    ExportOptions options;
    options.size = settings.value("size", options.size)
                       .toSize()
                       .expandedTo(QSize(1, 1) * ExportOptions::shortestSide)
                       .boundedTo(QSize(1, 1) * ExportOptions::longestSide);
    options.theme = Theme::Kind(std::clamp(settings.value("theme").toInt(), 0, int(Theme::Print)));
    options.transparent = settings.value("transparent").toBool();
    for (const FigurePart &part : figureParts())
        options.parts.*part.shown = settings.value(part.name, true).toBool();
    return options;
}

void rememberExportOptions(const ExportOptions &options) {
    QSettings settings;
    settings.beginGroup("export");
    settings.setValue("size", options.size);
    settings.setValue("theme", int(options.theme));
    settings.setValue("transparent", options.transparent);
    for (const FigurePart &part : figureParts())
        settings.setValue(part.name, options.parts.*part.shown);
}

} // namespace attention
