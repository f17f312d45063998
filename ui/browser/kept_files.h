#pragma once

#include <QDateTime>
#include <QHash>

namespace attention {

/// The folder of the settings, answers and recovery copies. It is only in memory, so this keeps its
/// files in the browser's storage, which all tabs of a site share.
class KeptFiles {
public:
    /// Fills the folder from the storage, and sends settings and recovery copies to it.
    KeptFiles();

    /// Of the recovery copies that were made under `source`, the last; empty if there is none.
    QString newestCopy(const QString &source) const;
    /// Stores what this tab has changed, as made under `source`, and removes what it has removed.
    /// With `again`, also what it stored before, which another tab may have taken over since. False
    /// if the browser refuses.
    bool store(const QString &source, bool again);

private:
    struct Known {
        QString source;
        double stored = 0; ///< ms since 1970
        size_t hash = 0;
        bool ours = false;
    };

    QHash<QString, Known> m_files;
};

} // namespace attention
