#include "ui/platform/saving.h"

#include "core/base/messages.h"
#include "core/io/files/files.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/messages.h"
#include "ui/platform/page.h"
#include "ui/platform/page_files.h"
#include "ui/platform/run_aside.h"
#include "ui/render/paint/font_coverage.h"

#include <QDir>
#include <QProgressBar>
#include <QProgressDialog>
#include <QSettings>

namespace attention {
namespace {

constexpr auto folderKey = "export/folder";

void announceSaved(QWidget *window, const QStringList &paths) {
    if (inBrowser) {
        attempt(window, tr("Nothing was exported."),
                [&] { announce(window, tr("Downloaded %1").arg(downloadFiles(paths))); });
        for (const QString &path : paths)
            QFile::remove(path);
        return;
    }
    QStringList names;
    for (const QString &path : paths)
        names << QFileInfo(path).fileName();
    const QString folder = QDir::toNativeSeparators(QFileInfo(paths.first()).absolutePath());
    const QString text = names.size() == 1 ? tr("Saved %1 in %2").arg(names[0], folder)
                         : names.size() == 2
                             ? tr("Saved %1 and %2 in %3").arg(names[0], names[1], folder)
                             : trn("Saved %n {file|files} in %1", names.size()).arg(folder);
    announce(window, (QStringList(text) + takeMissingFontNotes()).join(' '));
}

} // namespace

QString lastExportFolder() {
    return QSettings().value(folderKey).toString();
}

void startExportsIn(const QString &folder) {
    QSettings().setValue(folderKey, folder);
}

Task<QString> askSavePath(QWidget *parent, const QString &title, const QString &name,
                          const QString &extension, const QStringList &others) {
    // The question about replacing comes after the extension is settled.
    QString path = co_await chooseFileToSave(
        parent, title, QDir(lastExportFolder()).filePath(name + '.' + extension),
        tr("%1 files (*.%2)").arg(extension.toUpper(), extension));
    if (path.isEmpty())
        co_return path;
    if (!(others + QStringList(extension)).contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        path += '.' + extension;
    startExportsIn(QFileInfo(path).path());
    const bool agreed = co_await confirmReplacing(parent, QStringList(path));
    co_return agreed ? path : QString();
}

Task<QString> askFolder(QWidget *parent, const QString &title) {
    QString folder = co_await chooseFolder(parent, title, lastExportFolder());
    if (!folder.isEmpty())
        startExportsIn(folder);
    co_return folder;
}

Task<bool> confirmReplacing(QWidget *parent, const QStringList &paths) {
    QStringList names;
    for (const QString &path : paths)
        if (QFileInfo::exists(path))
            names << QFileInfo(path).fileName();
    if (names.isEmpty() || inBrowser)
        co_return true;
    const QString question = trn("Replace {the existing file|%n existing files}?", names.size());
    const QString detail = tr("%1 in %2").arg(quotedList(names), QFileInfo(paths.first()).path());
    const auto answer =
        co_await ask(parent, question, detail, QMessageBox::Yes | QMessageBox::No, QMessageBox::No);
    co_return answer == QMessageBox::Yes;
}

Task<bool> runExport(QWidget *parent, const QStringList &paths, ExportSteps steps) {
    auto *dialog = new QProgressDialog(tr("Exporting…"), tr("Cancel"), 0, 0, parent);
    dialog->setWindowTitle(tr("Export"));
    dialog->setWindowModality(Qt::WindowModal);
    auto *bar = new QProgressBar; // Set directly, since the dialog's setValue handles events.
    dialog->setBar(bar);
    QString failure;
    bool more = true;
    while (more && failure.isEmpty() && !dialog->wasCanceled()) {
        failure = failureOf([&] { more = steps.advance(); });
        if (more && failure.isEmpty()) {
            dialog->show();
            bar->setMaximum(steps.position().total);
            bar->setValue(steps.position().done);
            auto *turn = new Wakeup(*parent);
            turn->wake();
            co_await turn->sleep();
        }
    }
    delete dialog;
    co_await succeeded(parent, tr("Nothing was exported."), failure);
    if (!more)
        announceSaved(parent, paths);
    co_return !more;
}

bool exportAtOnce(QWidget *parent, const QString &path, const std::function<void()> &write) {
    const bool written = attempt(parent, tr("Nothing was exported."), write);
    if (written)
        announceSaved(parent, {path});
    return written;
}

Task<bool> exportAside(QWidget *parent, const QString &path,
                       const std::function<QByteArray()> &contents) {
    const QString failure =
        co_await runAside(*parent, tr("Exporting…"), [&] { writeFile(path, contents()); });
    const bool written = co_await succeeded(parent, tr("Nothing was exported."), failure);
    if (written)
        announceSaved(parent, QStringList(path));
    co_return written;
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
