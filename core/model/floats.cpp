#include "core/model/floats.h"

#include "core/base/buffer_pool.h"

namespace attention {

// Smaller ones are one core's scratch, which the allocator hands back while it is in that cache.
Floats::Floats(int rows, int columns) {
    constexpr std::size_t cacheLine = 64, smallestPooled = 1 << 20;
    const std::size_t bytes = sizeof(float) * rows * columns;
    const std::size_t boundary = bytes < hugePage ? cacheLine : hugePage;
    std::size_t room = bytes + boundary;
    if (bytes < smallestPooled)
        m_memory = std::make_shared_for_overwrite<float[]>(room / sizeof(float));
    else
        m_memory = pooledBuffer(room);
    void *start = m_memory.get();
    std::align(boundary, bytes, start, room);
    askForHugePages(start, bytes); // Small ones' faults would take a tenth of a pass's time.
    m_block = {static_cast<float *>(start), rows, columns, columns};
}

} // namespace attention
