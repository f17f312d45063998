#pragma once

#include <QLockFile>
#include <QTemporaryDir>

#include <functional>
#include <map>

namespace attention {

/// Several files that appear together or not at all. Until `commit` they wait in a hidden folder
/// beside their places; without it, nothing is left of them. If the program is killed, the next
/// batch in that place removes the folder.
class FileBatch {
public:
    FileBatch() = default;
    FileBatch(const FileBatch &) = delete;
    ~FileBatch();

    /// Makes a folder and its parents, if they are missing.
    void addFolder(const QString &path);
    /// As writeFile. Throws an Error if the batch has this file already.
    void add(const QString &path, const std::function<void(QIODevice &)> &write);
    /// If it throws an Error, every older file is back in its place.
    void commit();

private:
    struct Entry {
        QString path;    ///< as the user gave it
        QString target;  ///< with links followed
        QString waiting; ///< where the new contents are until the commit
    };

    /// The hidden folder, which is locked for as long as its program lives.
    struct WaitingRoom {
        explicit WaitingRoom(const QString &parent);

        QTemporaryDir folder;
        QLockFile lock;
    };

    QList<Entry> m_entries;
    std::map<QString, WaitingRoom> m_waitingRooms; ///< by the folder they are in
    QStringList m_madeFolders;                     ///< deepest first
};

} // namespace attention
