#pragma once

#include <cstdint>
#include <functional>

namespace attention {

/// False if Qt was built without threads, as in a browser. All work then runs on the one thread.
bool threadsAreOn();
/// Lets a build that has threads behave as one without.
void setThreadsOn(bool on);

/// Calls work(begin, end) over [0, count) in chunks of `grain`, on this thread and any idle cores.
/// The chunks are the same on every machine, so results do not depend on the number of cores.
/// If a chunk throws, the rest are dropped, and the exception is thrown here once none is running.
void parallelFor(int count, int grain, const std::function<void(int, int)> &work);

/// How many of this thread's loops have had several chunks. Tests prove with it that theirs did.
std::int64_t chunkedLoopCount();

} // namespace attention
