#include "ui/platform/run_aside.h"

#include "core/base/error.h"
#include "ui/state/job.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QProgressDialog>
#include <QScopeGuard>
#include <QTimer>

#include <deque>

namespace attention {
namespace {

// Keeps the user's input back while work runs, and delivers it afterwards, in order.
class InputQueue : public QObject {
public:
    static InputQueue &instance() {
        static QPointer<InputQueue> queue;
        if (!queue)
            queue = new InputQueue(qApp);
        return *queue;
    }

    void hold() {
        if (m_holds++ == 0)
            qApp->installEventFilter(this);
    }
    void release() {
        if (--m_holds > 0)
            return;
        qApp->removeEventFilter(this);
        QMetaObject::invokeMethod(this, &InputQueue::deliver, Qt::QueuedConnection);
    }

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override {
        switch (event->type()) {
        case QEvent::Close:
        case QEvent::Shortcut:
        case QEvent::KeyPress:
        case QEvent::KeyRelease:
        case QEvent::MouseButtonPress:
        case QEvent::MouseButtonDblClick:
        case QEvent::MouseButtonRelease:
        case QEvent::MouseMove:
        case QEvent::Wheel:
        case QEvent::ContextMenu:
            m_waiting.emplace_back(receiver, event->clone());
            if (event->type() == QEvent::Close)
                event->ignore();
            return true;
        case QEvent::InputMethod: // Qt cannot copy these two whole.
        case QEvent::Drop:
            return true;
        default:
            return false;
        }
    }

private:
    using QObject::QObject;

    void deliver() {
        while (m_holds == 0 && !m_waiting.empty()) {
            const auto [receiver, event] = std::move(m_waiting.front());
            m_waiting.pop_front();
            // What was meant for the window must not get past a question.
            if (!receiver || QApplication::activeModalWidget())
                continue;
            if (event->type() == QEvent::Close)
                QMetaObject::invokeMethod(receiver, "close");
            else
                QCoreApplication::sendEvent(receiver, event.get());
        }
    }

    std::deque<std::pair<QPointer<QObject>, std::unique_ptr<QEvent>>> m_waiting;
    int m_holds = 0;
};

} // namespace

Task<QString> runAside(QWidget &window, const QString &doing, const std::function<void()> &work) {
    constexpr int patienceMs = 400;
    auto *ended = new Wakeup(window);
    QString failure;
    Job job;
    QTimer::singleShot(patienceMs, &job, [&window, &job, doing] {
        auto *bar = new QProgressDialog(doing, {}, 0, 0, &window);
        bar->setWindowTitle(tr("Attention Table"));
        QObject::connect(&job, &QObject::destroyed, bar, &QObject::deleteLater);
        bar->show();
    });
    InputQueue::instance().hold();
    const auto ending = qScopeGuard([&job] {
        // If the window goes first, the work must still end before the locals that it uses.
        job.cancel();
        job.wait();
        InputQueue::instance().release();
    });
    job.start([&failure, ended, work](const Job::Link &) {
        return [&failure, ended, cause = failureOf(work)] {
            failure = cause;
            ended->wake();
        };
    });
    co_await ended->sleep();
    co_return failure;
}

} // namespace attention
