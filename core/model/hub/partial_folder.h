#pragma once

#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace attention {

/// Where a download gathers a model's files: a folder that findModel ignores, and that one
/// download holds at a time. It outlasts its holder unless it is published or discarded.
class PartialFolder {
public:
    /// `destination` is the model's own folder. Throws an Error if another download is under way,
    /// or the folder cannot be made.
    explicit PartialFolder(QString destination);

    const QDir &folder() const { return m_folder; }
    /// Puts the files in the place of any earlier copy. Throws an Error if that fails.
    void publish();
    void discard() { m_folder.removeRecursively(); }

private:
    QString m_destination;
    QDir m_folder;
    QLockFile m_lock;
    QTimer m_renewal;
};

} // namespace attention
