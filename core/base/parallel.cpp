#include "core/base/parallel.h"

#include <QScopedValueRollback>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace attention {
namespace {

using namespace std::chrono_literals;

constexpr bool hasThreads = QT_CONFIG(thread);
std::atomic_bool threadsOn = hasThreads;
thread_local std::int64_t chunkedLoops = 0;

struct Loop;
thread_local Loop *currentLoop = nullptr; ///< of which this thread is running a chunk

struct Loop {
    int count;
    int grain;
    const std::function<void(int, int)> &work;
    const Loop *parent = currentLoop;
    std::atomic<std::int64_t> next = 0;
    // The pool's mutex guards these two.
    int helpers = 0;
    std::exception_ptr failure;

    bool isInside(const Loop &outer) const {
        return parent && (parent == &outer || parent->isInside(outer));
    }
    bool hasChunksLeft() const { return next.load(std::memory_order_relaxed) < count; }

    // Relaxed, as the mutex publishes results. More order would hide races from ThreadSanitizer.
    std::exception_ptr drain() noexcept {
        const QScopedValueRollback inside(currentLoop, this);
        try {
            for (std::int64_t begin;
                 (begin = next.fetch_add(grain, std::memory_order_relaxed)) < count;)
                work(int(begin), int(std::min<std::int64_t>(count, begin + grain)));
            return nullptr;
        } catch (...) {
            next.store(count, std::memory_order_relaxed);
            return std::current_exception();
        }
    }
};

// A caller works on its own loop, and then on loops inside its chunks until those have ended. So
// loops may nest, and several threads may have one each.
class HelperPool {
public:
    HelperPool() {
        try {
            for (int core = QThread::idealThreadCount(); core > 1; --core)
                m_threads.emplace_back([this] { help(); });
        } catch (const std::exception &) { // With fewer helpers, loops only take longer.
        }
    }

    ~HelperPool() {
        std::unique_lock lock(m_mutex);
        m_ending = true;
        announce(lock);
        for (std::thread &thread : m_threads)
            thread.join();
    }

    void run(Loop &loop) {
        Lock lock(m_mutex, std::defer_lock);
        acquire(lock);
        m_open.push_back(&loop);
        announce(lock);
        takePart(loop, lock);
        std::erase(m_open, &loop);
        helpUntil([&] { return loop.helpers == 0; }, &loop, lock);
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    // The mutex is only ever held for a moment, which is less than it takes to sleep and wake.
    static void acquire(Lock &lock) {
        for (int attempt = 0; attempt < 100; ++attempt)
            if (lock.try_lock())
                return;
        lock.lock();
    }

    // Tells waiting threads to look again, and unlocks.
    void announce(Lock &lock) {
        m_changes.fetch_add(1, std::memory_order_relaxed);
        m_changed.notify_all();
        lock.unlock();
    }

    // Waking a thread takes as long as a short loop, and those come in runs, as in training or
    // writing. So a thread looks out for a moment before it sleeps.
    void awaitChange(Lock &lock) {
        using Clock = std::chrono::steady_clock;
        const auto seen = m_changes.load(std::memory_order_relaxed);
        const auto hasChanged = [&] { return m_changes.load(std::memory_order_relaxed) != seen; };
        lock.unlock();
        const auto start = Clock::now();
        for (Clock::duration waited{}; !hasChanged() && waited < 500us;
             waited = Clock::now() - start)
            if (waited > 10us)
                std::this_thread::yield();
        acquire(lock);
        m_changed.wait(lock, hasChanged);
    }

    // Takes part in open loops, the outermost first: any, or only those inside `outer`.
    void helpUntil(const std::function<bool()> &isDone, const Loop *outer, Lock &lock) {
        while (!isDone()) {
            const auto open = std::ranges::find_if(m_open, [&](const Loop *loop) {
                return loop->hasChunksLeft() && (!outer || loop->isInside(*outer));
            });
            if (open == m_open.end()) {
                awaitChange(lock);
                continue;
            }
            Loop &loop = **open;
            ++loop.helpers;
            lock.unlock();
            takePart(loop, lock);
            if (--loop.helpers == 0) {
                announce(lock);
                acquire(lock);
            }
        }
    }

    void help() {
        Lock lock(m_mutex);
        helpUntil([this] { return m_ending; }, nullptr, lock);
    }

    // Starts unlocked, and ends locked.
    static void takePart(Loop &loop, Lock &lock) {
        std::exception_ptr failure = loop.drain();
        acquire(lock);
        if (!loop.failure)
            loop.failure = std::move(failure);
    }

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::atomic<std::uint64_t> m_changes = 0;
    std::vector<Loop *> m_open; ///< those that may have chunks left
    bool m_ending = false;
    std::vector<std::thread> m_threads;
};

} // namespace

bool threadsAreOn() {
    return threadsOn.load(std::memory_order_relaxed);
}

void setThreadsOn(bool on) {
    threadsOn = on && hasThreads;
}

void parallelFor(int count, int grain, const std::function<void(int, int)> &work) {
    if (count <= grain) {
        work(0, count);
        return;
    }
    ++chunkedLoops;
    Loop loop{count, grain, work};
    if (threadsAreOn()) {
        static HelperPool pool;
        pool.run(loop);
    } else {
        loop.failure = loop.drain();
    }
    if (loop.failure)
        std::rethrow_exception(loop.failure);
}

std::int64_t chunkedLoopCount() {
    return chunkedLoops;
}

} // namespace attention
