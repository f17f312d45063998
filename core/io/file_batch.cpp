#include "core/io/file_batch.h"

#include "core/error.h"
#include "core/io/files.h"

namespace attention {
namespace {

Error unwritable(const QString &path, const QString &cause) {
    return Error(tr("%1: cannot be written: %2").arg(path, cause));
}

} // namespace

FileBatch::~FileBatch() {
    m_waitingRooms.clear();
    for (const QString &folder : std::as_const(m_madeFolders))
        QDir().rmdir(folder);
}

void FileBatch::addFolder(const QString &path) {
    for (QFileInfo folder(QDir(path).absolutePath()); !folder.exists() && !folder.isRoot();
         folder = QFileInfo(folder.path()))
        m_madeFolders << folder.filePath();
    if (QFileInfo(path).isFile())
        throw Error(tr("%1: this is a file, not a folder").arg(path));
    if (path.isEmpty() || !QDir().mkpath(path))
        throw Error(tr("%1: the folder cannot be made").arg(path));
}

void FileBatch::add(const QString &path, const std::function<void(QIODevice &)> &write) {
    const QFileInfo file(path);
    if (!file.dir().exists())
        throw unwritable(path, tr("its folder does not exist"));
    if (file.exists() && !(file.isFile() && file.isWritable()))
        throw unwritable(path, file.isFile() ? tr("it is read-only") : tr("it is not a file"));
    const QFileInfo target(file.exists()
                               ? file.canonicalFilePath()
                               : QDir(file.dir().canonicalPath()).filePath(file.fileName()));
    if (std::any_of(m_entries.begin(), m_entries.end(),
                    [&](const Entry &entry) { return entry.target == target.filePath(); }))
        throw Error(tr("%1: two files cannot have the same name").arg(path));
    const QTemporaryDir &room =
        m_waitingRooms.try_emplace(target.path(), target.path() + "/.unfinished-XXXXXX")
            .first->second;
    if (!room.isValid())
        throw unwritable(path, room.errorString());
    const QString waiting = room.filePath(QString::number(m_entries.size()));
    try {
        writeFile(waiting, write);
    } catch (const Error &error) {
        if (!error.message().startsWith(waiting))
            throw;
        throw Error(path + error.message().sliced(waiting.size()));
    }
    if (file.exists())
        QFile::setPermissions(waiting, target.permissions());
    m_entries << Entry{path, target.filePath(), waiting};
}

void FileBatch::commit() {
    QList<std::pair<QString, QString>> moves; // Latest first.
    const auto move = [&](const Entry &entry, const QString &from, const QString &to) {
        QFile file(from);
        if (file.rename(to)) {
            moves.prepend({from, to});
            return;
        }
        for (const auto &[origin, place] : std::as_const(moves))
            QFile::rename(place, origin);
        throw unwritable(entry.path, file.errorString());
    };
    for (const Entry &entry : std::as_const(m_entries)) {
        if (QFileInfo(entry.target).isFile())
            move(entry, entry.target, entry.waiting + ".old");
        move(entry, entry.waiting, entry.target);
    }
    m_madeFolders.clear();
}

} // namespace attention
