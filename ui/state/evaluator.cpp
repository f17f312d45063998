#include "ui/state/evaluator.h"

#include <QTimer>

namespace attention {
namespace {

// Under about a millisecond, handing the work to another thread gains nothing.
bool isSmall(const Scene &scene) {
    const double width = scene.heads[0].key.width() + scene.heads[0].value.width();
    const double each = scene.keyCount() * (width + 32) + 2 * width * scene.group.x.columns();
    return each * std::max(scene.queryCount(), scene.keyCount()) * scene.headCount() < 3e7;
}

} // namespace

Evaluator::Evaluator(SnapshotPtr first) : m_current(std::move(first)) {
    m_worker.setMaxThreadCount(1);
}

void Evaluator::submit(SnapshotPtr snapshot) {
    if (isSmall(snapshot->scene())) {
        replace(std::move(snapshot));
        return;
    }
    m_waiting = std::move(snapshot);
    if (!m_running)
        startWaiting();
}

void Evaluator::replace(SnapshotPtr snapshot) {
    m_waiting.reset();
    m_runningIsWanted = false;
    m_current = std::move(snapshot);
    Q_EMIT ready();
}

void Evaluator::startWaiting() {
    m_running = m_runningIsWanted = m_waiting != nullptr;
    if (!m_running)
        return;
    m_worker.start([this, next = std::exchange(m_waiting, {}), shown = m_current]() mutable {
        next->prepareLike(*std::exchange(shown, {}));
        QMetaObject::invokeMethod(this, [this, next = std::move(next)] {
            if (m_runningIsWanted)
                m_current = next;
            // The pause lets this result be painted with every core before the next takes them.
            m_running = m_waiting != nullptr;
            if (m_running)
                QTimer::singleShot(1, this, &Evaluator::startWaiting);
            Q_EMIT ready();
        });
    });
}

} // namespace attention
