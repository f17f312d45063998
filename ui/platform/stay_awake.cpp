#include "ui/platform/stay_awake.h"

#ifdef Q_OS_LINUX

#include "core/base/error.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QGuiApplication>
#include <QThreadPool>
#include <QTimer>

#include <xcb/xcb.h>

namespace attention {
namespace {

// Connecting blocks until the bus answers, so it has a thread, which keeps requests in order.
QThreadPool &busThread() {
    static QThreadPool *const pool = [] {
        auto *one = new QThreadPool(qApp);
        one->setMaxThreadCount(1);
        return one;
    }();
    return *pool;
}

// A desktop may have either service. Both end an inhibition when its connection closes, so a
// connection of its own needs no reply to be kept, and a crash leaves nothing behind.
void inhibitDesktop(QObject &owner) {
    auto saver = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver",
                                                "/org/freedesktop/ScreenSaver",
                                                "org.freedesktop.ScreenSaver", "Inhibit");
    auto portal = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop",
                                                 "/org/freedesktop/portal/desktop",
                                                 "org.freedesktop.portal.Inhibit", "Inhibit");
    const QString reason = tr("Presenting a lesson"), noWindow = "";
    constexpr uint idle = 8;
    saver << QCoreApplication::applicationName() << reason;
    portal << noWindow << idle << QVariantMap{{"reason", reason}};

    const QString name = "stay-awake-" + QString::number(quintptr(&owner));
    busThread().start([name, saver, portal] {
        const auto bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, name);
        bus.send(saver);
        bus.send(portal);
    });
    QObject::connect(&owner, &QObject::destroyed, [name] {
        busThread().start([name] { QDBusConnection::disconnectFromBus(name); });
    });
}

// The X server's own saver and DPMS, and the lockers that ask it, all count from its idle time.
void keepResettingIdleTime(QObject &owner) {
    auto *connection = qGuiApp->nativeInterface<QNativeInterface::QX11Application>()->connection();
    auto *timer = new QTimer(&owner);
    QObject::connect(timer, &QTimer::timeout, timer, [connection] {
        xcb_force_screen_saver(connection, XCB_SCREEN_SAVER_RESET);
        xcb_flush(connection);
    });
    timer->start(1000);
}

} // namespace

StayAwake::StayAwake() {
    // By name, as Qt 6.4 gives a QX11Application that is not null on other platforms too.
    const QString platform = QGuiApplication::platformName();
    if (platform == "xcb")
        keepResettingIdleTime(*this);
    if (platform == "xcb" || platform.startsWith("wayland"))
        inhibitDesktop(*this);
}

} // namespace attention

#elif defined(Q_OS_WIN)

#include <qt_windows.h>

// The state belongs to the thread, so the last of several to go clears it.
attention::StayAwake::StayAwake() {
    static int living = 0;
    ++living;
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED);
    connect(this, &QObject::destroyed, [] {
        if (--living == 0)
            SetThreadExecutionState(ES_CONTINUOUS);
    });
}

#else

attention::StayAwake::StayAwake() = default;

#endif
