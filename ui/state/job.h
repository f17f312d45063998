#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace attention {

/// Does work on another thread, one piece at a time. While a piece runs, only the newest one waits.
/// Without threads (see threadsAreOn), each piece runs from the event loop instead.
class Job : public QObject {
    Q_OBJECT
    struct Exchange;

public:
    /// Runs on the job's own thread, unless the work was cancelled or the job has gone.
    using News = std::function<void()>;

    /// The running work's way to its job.
    class Link {
    public:
        bool isCancelled() const;
        /// Sends news ahead of the result.
        void tell(News news) const;

    private:
        friend Job;
        std::shared_ptr<Exchange> m_exchange;
    };

    /// It may outlive the job, so it must own all that it uses. It returns its result as news.
    using Work = std::function<News(const Link &)>;

    explicit Job(QObject *parent = nullptr) : QObject(parent) {}
    /// Cancels, and does not wait.
    ~Job() override;

    void start(Work work);
    /// Nothing more is heard of the work that runs or waits.
    void cancel();
    /// True until the newest work has given its result.
    bool isBusy() const;
    /// Returns once no work runs or waits, and all news has been given.
    void wait();

Q_SIGNALS:
    /// The work threw an Error, or ran out of memory.
    void failed(const QString &message);

private:
    void startWaiting();
    static void perform(const std::shared_ptr<Exchange> &exchange);
    void collect();

    std::shared_ptr<Exchange> m_running;
    Work m_waiting;
};

} // namespace attention
