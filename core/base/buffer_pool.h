#pragma once

#include <cstddef>
#include <memory>

namespace attention {

/// A large buffer on a cache-line boundary, not initialised. Once let go, it is kept for the next
/// of about its size: in a drag, or while typing, the page faults of fresh memory would cost more
/// than the arithmetic that fills it.
std::shared_ptr<void> pooledBuffer(std::size_t bytes);

inline constexpr std::size_t hugePage = 2 << 20;

/// For the whole huge pages within this memory, where the system has them. They have far fewer
/// page faults when new, and fewer misses ever after.
void askForHugePages(void *data, std::size_t bytes);
/// The same for what Qt will allocate as it starts. Page faults would be a tenth of that start.
void startHeapInHugePages();

} // namespace attention
