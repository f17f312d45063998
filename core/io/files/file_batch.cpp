#include "core/io/files/file_batch.h"

#include "core/base/error.h"
#include "core/io/files/files.h"

#include <filesystem>

namespace attention {
namespace {

constexpr auto roomPrefix = ".unfinished-", lockName = "attention-table.lock";

#ifdef Q_OS_WIN
constexpr auto nameCase = Qt::CaseInsensitive;
#else
constexpr auto nameCase = Qt::CaseSensitive;
#endif

Error unwritable(const QString &path, const QString &cause) {
    return Error(tr("%1: cannot be written: %2").arg(path, cause));
}

// Qt gives up a lock whose process has died or, as for another machine's, that is old and is not
// held in the file system.
void removeAbandonedRooms(const QDir &parent) {
    constexpr std::chrono::hours age(1);
    for (const QString &name : parent.entryList({roomPrefix + QString("??????")},
                                                QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        QDir room(parent.filePath(name));
        QLockFile lock(room.filePath(lockName));
        lock.setStaleLockTime(age);
        if (room.exists(lockName) && lock.tryLock()) {
            lock.unlock();
            room.removeRecursively();
        }
    }
}

} // namespace

FileBatch::WaitingRoom::WaitingRoom(const QString &parent)
    : folder(QDir(parent).filePath(roomPrefix + QString("XXXXXX"))),
      lock(folder.isValid() ? folder.filePath(lockName) : QString()) {
    if (!folder.isValid())
        return;
#ifdef Q_OS_WIN
    // A file keeps the rights of the folder it was made in, and Qt's is for its owner alone.
    QDir().rmdir(folder.path());
    QDir().mkdir(folder.path());
#endif
    lock.tryLock(); // If it fails, so will the first file, which names the cause.
}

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
    std::error_code failure; // Qt's mkpath gives no cause.
    std::filesystem::create_directories(QFileInfo(path).filesystemFilePath(), failure);
    if (failure)
        throw Error(tr("%1: the folder cannot be made: %2")
                        .arg(path, QString::fromLocal8Bit(failure.message().c_str())));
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
    if (std::any_of(m_entries.begin(), m_entries.end(), [&](const Entry &entry) {
            return entry.target.compare(target.filePath(), nameCase) == 0;
        }))
        throw Error(tr("%1: two files cannot have the same name").arg(path));
    if (!m_waitingRooms.contains(target.path()))
        removeAbandonedRooms(target.dir());
    const QTemporaryDir &room =
        m_waitingRooms.try_emplace(target.path(), target.path()).first->second.folder;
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
