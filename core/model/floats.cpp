#include "core/model/floats.h"

#include <cstdint>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace attention {

Floats::Floats(int rows, int columns) {
    constexpr std::size_t cacheLine = 64, hugePage = 2 << 20;
    const std::size_t bytes = sizeof(float) * rows * columns;
    const std::size_t boundary = bytes < hugePage ? cacheLine : hugePage;
    std::size_t room = bytes + boundary;
    m_memory.reset(new float[room / sizeof(float)]);
    void *start = m_memory.get();
    std::align(boundary, bytes, start, room);
#ifdef __linux__
    if (boundary == hugePage) // Faulting in small pages would take a tenth of a pass's time.
        madvise(start, bytes, MADV_HUGEPAGE);
#endif
    m_block = {static_cast<float *>(start), rows, columns, columns};
}

} // namespace attention
