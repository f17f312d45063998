#include "app/session_end.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <csignal>
#include <unistd.h>
#endif

namespace attention {
namespace {

#ifdef Q_OS_UNIX
// A signal handler may do little more than write to a pipe, which the event loop watches.
int signalPipe[2];

void passOn(int number) {
    std::signal(number, SIG_DFL);
    if (write(signalPipe[1], &number, sizeof number) < 0)
        std::raise(number);
}

void beforeEndingSignals(QObject &owner, const std::function<void()> &lastWork) {
    if (pipe(signalPipe) != 0)
        return;
    auto *notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, &owner);
    QObject::connect(notifier, &QSocketNotifier::activated, &owner, [lastWork] {
        lastWork();
        if (int number = 0; read(signalPipe[0], &number, sizeof number) > 0)
            std::raise(number);
    });
    for (int number : {SIGTERM, SIGINT, SIGHUP})
        if (std::signal(number, passOn) == SIG_IGN) // As under nohup.
            std::signal(number, SIG_IGN);
}
#endif

} // namespace

void beforeSessionEnds(QObject &owner, const std::function<void()> &lastWork) {
    QObject::connect(qGuiApp, &QGuiApplication::commitDataRequest, &owner, lastWork);
    QObject::connect(qGuiApp, &QGuiApplication::aboutToQuit, &owner, lastWork);
#ifdef Q_OS_UNIX
    beforeEndingSignals(owner, lastWork);
#endif
}

} // namespace attention
