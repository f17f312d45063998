#include "ui/browser/kept_files.h"

#include "core/io/files/files.h"
#include "ui/platform/page.h"

#include <QDir>
#include <QSettings>

namespace attention {
namespace {

QDir keptFolder() {
    return QFileInfo(QSettings().fileName()).dir();
}

} // namespace

KeptFiles::KeptFiles() {
    // Qt's own format writes to the storage directly, and fails hard where that is blocked.
    QSettings::setDefaultFormat(QSettings::IniFormat);
    const QDir folder = keptFolder();
    folder.mkpath(".");
    for (const QVariant &each : page::call("keptFiles").toList()) {
        const QVariantList entry = each.toList(); // Name, source, time and content.
        const QString name = QFileInfo(entry.value(0).toString()).fileName();
        const QByteArray bytes = qUncompress(QByteArray::fromBase64(entry.value(3).toByteArray()));
        if (bytes.isEmpty())
            continue;
        writeFile(folder.filePath(name), bytes);
        m_files[name] = {entry.value(1).toString(), entry.value(2).toDouble(), qHash(bytes)};
    }
    QSettings().setValue("recoveryFolder", folder.path());
}

QString KeptFiles::newestCopy(const QString &source) const {
    QString newest;
    for (const auto &[name, known] : m_files.asKeyValueRange())
        if (name.endsWith(".unsaved") && known.source == source &&
            known.stored > m_files.value(newest).stored)
            newest = name;
    return newest.isEmpty() ? newest : keptFolder().filePath(newest);
}

bool KeptFiles::store(const QString &source, bool again) {
    const QDir folder = keptFolder();
    const QStringList names = folder.entryList({"*.ini", "*.unsaved"}, QDir::Files);
    // Removed first, to make room.
    for (const QString &name : m_files.keys())
        if (!names.contains(name)) {
            page::call("forgetFile", {name});
            m_files.remove(name);
        }
    bool whole = true;
    for (const QString &name : names) {
        const QByteArray bytes = readFile(folder.filePath(name));
        const Known known = m_files.value(name);
        // Only a recovery copy is stored again: another tab may have newer settings or answers.
        const bool isOurCopy = known.ours && name.endsWith(".unsaved");
        if (known.hash == qHash(bytes) && !(isOurCopy && (again || known.source != source)))
            continue;
        const QString content = QString::fromLatin1(qCompress(bytes, 1).toBase64());
        if (page::call("keepFile", {name, source, content}).toBool())
            m_files[name] = {source, 0, qHash(bytes), true};
        else if (name.endsWith(".unsaved") || name.startsWith("answer-"))
            whole = false;
    }
    return whole;
}

} // namespace attention
