#include "core/model/floats.h"

#include "core/base/buffer_pool.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace attention {

// Smaller ones are one core's scratch, which the allocator hands back while it is in that cache.
Floats::Floats(int rows, int columns) {
    constexpr std::size_t cacheLine = 64, smallestPooled = 1 << 20, hugePage = 2 << 20;
    const std::size_t bytes = sizeof(float) * rows * columns;
    const std::size_t boundary = bytes < hugePage ? cacheLine : hugePage;
    std::size_t room = bytes + boundary;
    if (bytes < smallestPooled)
        m_memory = std::make_shared_for_overwrite<float[]>(room / sizeof(float));
    else
        m_memory = pooledBuffer(room);
    void *start = m_memory.get();
    std::align(boundary, bytes, start, room);
#ifdef __linux__
    if (boundary == hugePage) // Faulting in small pages would take a tenth of a pass's time.
        madvise(start, bytes, MADV_HUGEPAGE);
#endif
    m_block = {static_cast<float *>(start), rows, columns, columns};
}

} // namespace attention
