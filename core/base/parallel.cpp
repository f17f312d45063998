#include "core/base/parallel.h"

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

constexpr bool hasThreads = QT_CONFIG(thread);
std::atomic_bool threadsOn = hasThreads;
thread_local std::int64_t chunkedLoops = 0;

struct Loop {
    int count;
    int grain;
    const std::function<void(int, int)> &work;
    std::atomic<std::int64_t> next = 0;
    // The pool's mutex guards these two.
    int helpers = 0;
    std::exception_ptr failure;

    // Relaxed, as the mutex publishes results. More order would hide races from ThreadSanitizer.
    std::exception_ptr drain() noexcept {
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

// A caller works on its own loop and waits only for chunks under way, so loops may nest, and
// several threads may have one each.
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
        lock.unlock();
        m_opened.notify_all();
        for (std::thread &thread : m_threads)
            thread.join();
    }

    void run(Loop &loop) {
        std::unique_lock lock(m_mutex);
        m_open.push_back(&loop);
        const int otherChunks = (loop.count - 1) / loop.grain;
        for (int helper = std::min(otherChunks, int(m_threads.size())); helper > 0; --helper)
            m_opened.notify_one();
        takePart(loop, lock);
        await(m_left, lock, [&] { return loop.helpers == 0; });
    }

private:
    // Waking a thread takes as long as a short loop, and those come in runs, as in training. So a
    // thread looks out for a moment before it sleeps.
    static void await(std::condition_variable &change, std::unique_lock<std::mutex> &lock,
                      const std::function<bool()> &isReady) {
        using Clock = std::chrono::steady_clock;
        const auto until = Clock::now() + std::chrono::microseconds(100);
        while (!isReady() && Clock::now() < until) {
            lock.unlock();
            std::this_thread::yield();
            lock.lock();
        }
        change.wait(lock, isReady);
    }

    void help() {
        std::unique_lock lock(m_mutex);
        while (true) {
            await(m_opened, lock, [this] { return m_ending || !m_open.empty(); });
            if (m_ending)
                return;
            Loop &loop = *m_open.back();
            ++loop.helpers;
            takePart(loop, lock);
            if (--loop.helpers == 0)
                m_left.notify_all();
        }
    }

    void takePart(Loop &loop, std::unique_lock<std::mutex> &lock) {
        lock.unlock();
        std::exception_ptr failure = loop.drain();
        lock.lock();
        std::erase(m_open, &loop);
        if (!loop.failure)
            loop.failure = std::move(failure);
    }

    std::mutex m_mutex;
    std::condition_variable m_opened;
    std::condition_variable m_left;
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
