#include "core/parallel.h"

#include <QThread>
#include <QThreadPool>

#include <atomic>
#include <memory>
#include <thread>

namespace attention {

void parallelFor(int count, int grain, const std::function<void(int, int)> &work) {
    if (count <= grain) {
        work(0, count);
        return;
    }
    struct Progress {
        std::atomic<int> next = 0;
        std::atomic<int> done = 0;
    };
    // A helper that wakes late finds no chunk left and never touches `work`.
    const auto progress = std::make_shared<Progress>();
    const int chunks = (count + grain - 1) / grain;
    const auto drain = [progress, chunks, count, grain, &work] {
        for (int chunk = progress->next++; chunk < chunks; chunk = progress->next++) {
            work(chunk * grain, std::min(count, (chunk + 1) * grain));
            ++progress->done;
        }
    };
    static const int cores = QThread::idealThreadCount();
    for (int helper = 1; helper < std::min(cores, chunks); ++helper)
        QThreadPool::globalInstance()->tryStart(drain);
    drain();
    while (progress->done < chunks)
        std::this_thread::yield();
}

} // namespace attention
