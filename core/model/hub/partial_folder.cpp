#include "core/model/hub/partial_folder.h"

#include "core/base/error.h"

#include <QDateTime>

namespace attention {
namespace {

// Whether a process on another host still lives cannot be asked, so its lock lapses unless renewed.
constexpr int leaseMilliseconds = 60'000;

} // namespace

PartialFolder::PartialFolder(QString destination)
    : m_destination(std::move(destination)), m_folder(m_destination + "~partial"),
      m_lock(m_destination + "~lock") {
    QDir().mkpath(QFileInfo(m_destination).path());
    m_lock.setStaleLockTime(leaseMilliseconds);
    if (!m_lock.tryLock() && m_lock.error() == QLockFile::LockFailedError) {
        QString host;
        m_lock.getLockInfo(nullptr, &host, nullptr);
        throw Error(host.isEmpty() ? tr("this model is already being downloaded on some machine; "
                                        "if that has stopped, try again in a minute")
                                   : tr("this model is already being downloaded on %1; if that has "
                                        "stopped, try again in a minute")
                                         .arg(host.simplified()));
    }
    if (!m_lock.isLocked() || !QDir().mkpath(m_folder.path()))
        throw Error(tr("%1: the folder cannot be created").arg(m_folder.path()));

    m_renewal.callOnTimeout([this] {
        QFile lock(m_lock.fileName());
        if (lock.open(QIODevice::Append | QIODevice::ExistingOnly))
            lock.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    });
    m_renewal.start(leaseMilliseconds / 6);
}

void PartialFolder::publish() {
    if (!QDir(m_destination).removeRecursively() || !QDir().rename(m_folder.path(), m_destination))
        throw Error(tr("%1: the folder cannot be replaced").arg(m_destination));
}

} // namespace attention
