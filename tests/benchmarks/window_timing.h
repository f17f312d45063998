#pragma once

#include "tests/benchmarks/timing.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QKeyEvent>
#include <QSettings>
#include <QTemporaryDir>

// What the benchmarks of widgets share.
namespace attention {

/// An application that needs no display and leaves the user's settings alone.
class OffscreenApplication {
public:
    OffscreenApplication(int &argc, char **argv, const QByteArray &platform = "offscreen") {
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
