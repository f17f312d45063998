#pragma once

#include <QString>

namespace attention {

/// The most bytes that this process could have: the machine's memory, or less if its control group,
/// job or address space is limited.
qint64 memoryLimit();

/// The least limit of the Linux control groups that a /proc/PID/cgroup names, and of those above
/// them, whose folders are under `root`. The largest qint64 if there is none.
qint64 controlGroupLimit(const QString &membership, const QString &root);

/// Throws an Error with both sizes if a model with weights of this size would not fit.
void requireMemoryFor(qint64 weightBytes, qint64 limit = memoryLimit());

} // namespace attention
