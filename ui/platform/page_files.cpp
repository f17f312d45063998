#include "ui/platform/page_files.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/files/files.h"
#include "ui/platform/dialogs.h"
#include "ui/platform/page.h"

#include <QFileInfo>
#include <QPointer>
#include <QRegularExpression>

#include <zip.h>

namespace attention {
namespace {

void writeZip(const QString &path, const QStringList &files) {
    zip_t *archive = zip_open(path.toUtf8(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    const auto add = [archive](const QString &file) {
        zip_source_t *source = zip_source_file(archive, file.toUtf8(), 0, 0);
        return zip_file_add(archive, QFileInfo(file).fileName().toUtf8(), source,
                            ZIP_FL_ENC_UTF_8) >= 0;
    };
    if (archive && std::ranges::all_of(files, add) && zip_close(archive) == 0)
        return;
    zip_discard(archive);
    throw Error(tr("there is not enough memory"));
}

} // namespace

Task<QStringList> pickPageFiles(QWidget *parent, const QString &filter, bool several) {
    static const QRegularExpression extension(R"(\.\w+)");
    QStringList extensions;
    for (const QRegularExpressionMatch &match : extension.globalMatch(filter))
        extensions << match.captured();
    // Some browsers never say that the user declined, so a later pick ends an earlier one.
    static QPointer<Wakeup> picked;
    delete picked;
    picked = new Wakeup(*parent);
    QVariantList files;
    page::on("picked", [&files](const QVariantList &read) {
        if (picked) {
            files = read;
            picked->wake();
        }
        return QVariant();
    });
    const QVariantList arguments{extensions.join(','), several};
    page::call("pickFiles", arguments);
    co_await picked->sleep();
    picked.clear();
    co_return takePageFiles(parent, files);
}

QStringList takePageFiles(QWidget *parent, const QVariantList &files) {
    QStringList paths;
    const bool taken = attempt(parent, tr("The file could not be opened."), [&] {
        for (const QVariant &each : files) {
            const QVariantList file = each.toList();
            paths << file.value(0).toString();
            if (file.size() < 2)
                throw Error(tr("%1: cannot be read, or is larger than %2 MB")
                                .arg(paths.last(), QString::number(limits::fileBytes >> 20)));
            writeFile(paths.last(), file[1].toByteArray());
        }
    });
    return taken ? paths : QStringList();
}

QString downloadFiles(const QStringList &paths) {
    QString path = paths.first();
    if (paths.size() > 1) {
        path = QFileInfo(path).completeBaseName() + ".zip";
        if (paths.size() > 2)
            path = tr("figures") + ".zip";
        writeZip(path, paths);
    }
    QString name = QFileInfo(path).fileName();
    page::call("download", {name, readFile(path)});
    if (paths.size() > 1)
        QFile::remove(path);
    return name;
}

} // namespace attention
