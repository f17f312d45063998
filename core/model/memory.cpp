#include "core/model/memory.h"

#include "core/base/error.h"

#include <QDir>

#ifdef Q_OS_WIN
#include <windows.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace attention {
namespace {

constexpr qint64 unlimited = std::numeric_limits<qint64>::max();

QString textOf(const QString &path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

qint64 lower(qint64 limit, quint64 other) {
    return other == 0 ? limit : qint64(std::min(quint64(limit), other));
}

QString sizeText(qint64 bytes) {
    return bytes < 1'000'000'000 ? tr("%1 MB").arg(double(bytes) / 1e6, 0, 'f', 1)
                                 : tr("%1 GB").arg(double(bytes) / 1e9, 0, 'f', 1);
}

} // namespace

qint64 controlGroupLimit(const QString &membership, const QString &root) {
    qint64 limit = unlimited;
    // Each line is "number:controllers:path", and version 2 names no controller.
    for (const QString &line : membership.split('\n', Qt::SkipEmptyParts)) {
        const QString controllers = line.section(':', 1, 1);
        const bool isOld = controllers.split(',').contains("memory");
        if (!isOld && !controllers.isEmpty())
            continue;
        QString folder = isOld ? root + "/memory" : root;
        for (const QString &part : line.section(':', 2).split('/')) {
            folder += part + '/';
            const QString file = folder + (isOld ? "memory.limit_in_bytes" : "memory.max");
            limit = lower(limit, textOf(file).toULongLong());
        }
    }
    return limit;
}

qint64 memoryLimit() {
    qint64 limit = unlimited;
#ifdef Q_OS_WIN
    MEMORYSTATUSEX status{};
    status.dwLength = sizeof status;
    if (GlobalMemoryStatusEx(&status))
        limit = lower(lower(limit, status.ullTotalPhys), status.ullAvailVirtual);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job{};
    if (QueryInformationJobObject(nullptr, JobObjectExtendedLimitInformation, &job, sizeof job,
                                  nullptr))
        limit = lower(lower(limit, job.ProcessMemoryLimit), job.JobMemoryLimit);
#else
    const qint64 page = sysconf(_SC_PAGESIZE), pages = sysconf(_SC_PHYS_PAGES);
    if (pages > 0)
        limit = pages * page;
    if (rlimit space{}; getrlimit(RLIMIT_AS, &space) == 0 && space.rlim_cur != RLIM_INFINITY) {
        const qint64 taken = textOf("/proc/self/statm").section(' ', 0, 0).toLongLong() * page;
        limit = std::clamp<qint64>(lower(unlimited, space.rlim_cur) - taken, 0, limit);
    }
    limit = std::min(limit, controlGroupLimit(textOf("/proc/self/cgroup"), "/sys/fs/cgroup"));
#endif
    return limit;
}

void requireMemoryFor(qint64 weightBytes, qint64 limit) {
    const qint64 needed = weightBytes + weightBytes / 2; // with a run, and a layer on show
    if (needed > limit)
        throw Error(tr("this model needs about %1 of memory, but only %2 can be had here; choose a "
                       "smaller model")
                        .arg(sizeText(needed), sizeText(limit)));
}

} // namespace attention
