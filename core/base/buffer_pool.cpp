#include "core/base/buffer_pool.h"

#include <algorithm>
#include <bit>
#include <chrono>
#include <deque>
#include <mutex>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace attention {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::align_val_t alignment{64};

class BufferPool {
public:
    void *take(std::size_t bytes) {
        const std::lock_guard lock(m_mutex);
        const auto found = std::find_if(m_spare.rbegin(), m_spare.rend(),
                                        [&](const Spare &s) { return s.bytes == bytes; });
        if (found != m_spare.rend()) {
            void *data = found->data;
            m_spare.erase(std::next(found).base());
            m_bytes -= bytes;
            return data;
        }
        // The work has a new shape, and what has lain idle was for an old one.
        while (!m_spare.empty() && Clock::now() - m_spare.front().since > longestIdle)
            dropOldest();
        void *data = ::operator new(bytes, alignment, std::nothrow);
        while (!data && !m_spare.empty())
            dropOldest();
        if (!data)
            data = ::operator new(bytes, alignment);
        if (bytes >= 4 * hugePage)
            askForHugePages(data, bytes);
        return data;
    }

    void give(void *data, std::size_t bytes) {
        const std::lock_guard lock(m_mutex);
        m_spare.push_back({data, bytes, Clock::now()});
        m_bytes += bytes;
        while (m_bytes > mostBytes || m_spare.size() > mostBuffers)
            dropOldest();
    }

private:
    void dropOldest() {
        ::operator delete(m_spare.front().data, alignment);
        m_bytes -= m_spare.front().bytes;
        m_spare.pop_front();
    }

    struct Spare {
        void *data;
        std::size_t bytes;
        Clock::time_point since;
    };
    static constexpr std::size_t mostBytes = 280 << 20;
    static constexpr std::size_t mostBuffers = 96; // The stages of a block with a dozen heads.
    static constexpr std::chrono::seconds longestIdle{1};

    std::mutex m_mutex;
    std::deque<Spare> m_spare;
    std::size_t m_bytes = 0;
};

BufferPool &pool() {
    static auto *const instance = new BufferPool; // Outlives every static Matrix.
    return *instance;
}

// There are eight sizes to each doubling, so one more token seldom needs new buffers.
std::size_t roundedSize(std::size_t bytes) {
    const std::size_t step = std::max<std::size_t>(1, std::bit_floor(bytes) / 8);
    return (bytes + step - 1) / step * step;
}

} // namespace

void askForHugePages([[maybe_unused]] void *data, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    if (std::align(hugePage, hugePage, data, bytes))
        madvise(data, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

// glibc maps the first block apart. Once that is freed, it takes blocks of that size from the heap,
// and keeps them there.
void startHeapInHugePages() {
    constexpr std::size_t bytes = 16 << 20;
    for (int round = 0; round < 2; ++round) {
        const auto block = std::make_unique_for_overwrite<char[]>(bytes);
        askForHugePages(block.get(), bytes);
    }
}

std::shared_ptr<void> pooledBuffer(std::size_t bytes) {
    const std::size_t size = roundedSize(bytes);
    return {pool().take(size), [size](void *data) { pool().give(data, size); }};
}

} // namespace attention
