#pragma once

#include "core/base/buffer_pool.h"
#include "tests/benchmarks/timing.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QKeyEvent>
#include <QSettings>
#include <QTemporaryDir>
#include <QThread>

// What the benchmarks of widgets share.
namespace attention {

/// An application that needs no display and leaves the user's settings alone.
class OffscreenApplication {
public:
    OffscreenApplication(int &argc, char **argv, const QByteArray &platform = "offscreen") {
        startHeapInHugePages();
        qputenv("QT_QPA_PLATFORM", platform);
        m_application.emplace(argc, argv);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_settings.path());
    }

private:
    QTemporaryDir m_settings;
    std::optional<QApplication> m_application;
};

/// Until the results are computed and the pixels are finished.
inline void settle(Canvas &canvas) {
    do {
        while (canvas.document().isComputing() || canvas.isComposing())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        canvas.picture(); // For a large scene, this only sets a worker off.
    } while (canvas.isComposing());
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents();
}

/// The longest turn of the event loop in milliseconds, from `act` until the work has ended and
/// `calmTurns` more have passed.
inline double longestWait(const std::function<void()> &act, const std::function<bool()> &isBusy,
                          int calmTurns = 1) {
    QElapsedTimer timer;
    timer.start();
    act();
    double longest = 0;
    for (int calm = 0; calm < calmTurns; timer.start()) {
        calm = isBusy() ? 0 : calm + 1;
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        longest = std::max(longest, double(timer.nsecsElapsed()) / 1e6);
        QThread::msleep(1);
    }
    return longest;
}

inline void show(QWidget &widget) {
    widget.resize(1920, 1080);
    widget.show();
    QCoreApplication::processEvents();
}

inline void press(QWidget &widget, Qt::Key key, const QString &text = {}) {
    QKeyEvent event(QEvent::KeyPress, key, {}, text);
    QCoreApplication::sendEvent(&widget, &event);
}

} // namespace attention
