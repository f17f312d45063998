#pragma once

#include <functional>

namespace attention {

/// Calls work(begin, end) over [0, count) in chunks of `grain`, on this thread and any idle cores.
/// The chunks are the same on every machine, so results do not depend on the number of cores.
/// `work` must not throw.
void parallelFor(int count, int grain, const std::function<void(int, int)> &work);

} // namespace attention
