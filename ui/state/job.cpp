#include "ui/state/job.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

#include <QTimer>
#if QT_CONFIG(thread)
#include <QThreadPool>
#endif

#include <condition_variable>

namespace attention {
namespace {

#if QT_CONFIG(thread)
// Not the global pool, whose threads parallelFor wants. Work may use fonts, so it must end before
// the application does.
QThreadPool &workers() {
    constexpr int mostJobs = 16;
    static QThreadPool *pool = nullptr;
    if (!pool) {
        pool = new QThreadPool;
        pool->setMaxThreadCount(mostJobs);
        qAddPostRoutine([] { delete std::exchange(pool, nullptr); });
    }
    return *pool;
}
#endif

void schedule(const std::function<void()> &work) {
#if QT_CONFIG(thread)
    if (threadsAreOn())
        return workers().start(work);
#endif
    QTimer::singleShot(0, qApp, work);
}

} // namespace

// All that passes between the two threads, for one piece of work.
struct Job::Exchange {
    std::mutex mutex;
    std::condition_variable ended;
    Job *job = nullptr; // Null once it has gone.
    Work work;
    std::vector<News> news;
    QString failure;
    bool cancelled = false;
    bool done = false;

    // The mutex must be held.
    void wakeJob() const {
        if (job)
            QMetaObject::invokeMethod(job, &Job::collect, Qt::QueuedConnection);
    }
};

bool Job::Link::isCancelled() const {
    const std::lock_guard lock(m_exchange->mutex);
    return m_exchange->cancelled;
}

void Job::Link::tell(News news) const {
    const std::lock_guard lock(m_exchange->mutex);
    m_exchange->news.push_back(std::move(news));
    m_exchange->wakeJob();
}

Job::~Job() {
    if (!m_running)
        return;
    const std::lock_guard lock(m_running->mutex);
    m_running->cancelled = true;
    m_running->job = nullptr;
}

void Job::start(Work work) {
    const bool pausing = m_waiting != nullptr;
    m_waiting = std::move(work);
    if (!pausing)
        startWaiting();
}

void Job::cancel() {
    m_waiting = {};
    if (!m_running)
        return;
    const std::lock_guard lock(m_running->mutex);
    m_running->cancelled = true;
}

bool Job::isBusy() const {
    return m_waiting || (m_running && !m_running->cancelled); // Only this thread cancels.
}

void Job::wait() {
    for (startWaiting(); m_running; startWaiting()) {
        if (!threadsAreOn())
            perform(m_running);
        std::unique_lock lock(m_running->mutex);
        m_running->ended.wait(lock, [this] { return m_running->done; });
        lock.unlock();
        collect();
    }
}

void Job::startWaiting() {
    if (m_running || !m_waiting)
        return;
    m_running = std::make_shared<Exchange>();
    {
        const std::lock_guard lock(m_running->mutex);
        m_running->job = this;
        m_running->work = std::exchange(m_waiting, {});
    }
    schedule([exchange = m_running] { perform(exchange); });
}

void Job::perform(const std::shared_ptr<Exchange> &exchange) {
    std::unique_lock lock(exchange->mutex);
    Work work = std::exchange(exchange->work, {});
    if (!work) // `wait` has done it.
        return;
    lock.unlock();
    Link link;
    link.m_exchange = exchange;
    News result;
    QString failure = failureOf([&] { result = work(link); });
    work = {}; // What it holds may take a while to free.
    lock.lock();
    if (result)
        exchange->news.push_back(std::move(result));
    exchange->failure = std::move(failure);
    exchange->done = true;
    exchange->wakeJob();
    exchange->ended.notify_all();
}

void Job::collect() {
    const std::shared_ptr<Exchange> exchange = m_running;
    if (!exchange)
        return;
    std::unique_lock lock(exchange->mutex);
    const std::vector<News> news = std::exchange(exchange->news, {});
    const QString failure = exchange->failure;
    const bool done = exchange->done;
    lock.unlock();

    if (done) {
        m_running.reset();
        // The pause lets this result be painted with every core before the next work takes them.
        if (m_waiting)
            QTimer::singleShot(1, this, &Job::startWaiting);
    }
    for (const News &each : news)
        if (!exchange->cancelled)
            each();
    if (!failure.isEmpty() && !exchange->cancelled)
        Q_EMIT failed(failure);
}

} // namespace attention
