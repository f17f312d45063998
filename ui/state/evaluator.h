#pragma once

#include "core/snapshot.h"

#include <QObject>
#include <QThreadPool>

namespace attention {

/// Gets snapshots ready to show. Small ones are ready at once. Large ones are computed on a worker,
/// with one running and one waiting; the newest replaces any that waits.
class Evaluator : public QObject {
    Q_OBJECT
public:
    explicit Evaluator(SnapshotPtr first);

    /// The newest one that is ready.
    const SnapshotPtr &current() const { return m_current; }
    bool isBusy() const { return m_running; }

    void submit(SnapshotPtr snapshot);
    /// Makes it current at once, whatever its size, and drops older work.
    void replace(SnapshotPtr snapshot);

Q_SIGNALS:
    void ready();

private:
    void startWaiting();

    SnapshotPtr m_current;
    SnapshotPtr m_waiting;
    bool m_running = false;
    bool m_runningIsWanted = false;
    QThreadPool m_worker; ///< last, so that it is the first to go, and waits for its job
};

} // namespace attention
