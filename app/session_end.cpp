#include "app/session_end.h"

#include <QGuiApplication>

#ifdef Q_OS_WIN
#include <QWinEventNotifier>
#include <atomic>
#include <qt_windows.h>
#else
#include <QSocketNotifier>
#include <csignal>
#include <unistd.h>
#endif

namespace attention {
namespace {

#ifdef Q_OS_WIN
HANDLE endAsked;

// Runs on a thread of its own. Once it returns, Windows ends the program.
BOOL WINAPI passOn(DWORD) {
    static std::atomic_bool asked = false;
    if (!asked.exchange(true) && SetEvent(endAsked))
        Sleep(INFINITE);
    return FALSE;
}

void beforeEndingSignals(QObject &owner, const std::function<void()> &lastWork) {
    endAsked = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    auto *notifier = new QWinEventNotifier(endAsked, &owner);
    QObject::connect(notifier, &QWinEventNotifier::activated, &owner, [lastWork] {
        lastWork();
        TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
    });
    SetConsoleCtrlHandler(passOn, TRUE);
}
#else
// A signal handler may do little more than write to a pipe, which the event loop watches.
int signalPipe[2];

void passOn(int number) {
    std::signal(number, SIG_DFL);
    if (::write(signalPipe[1], &number, sizeof number) < 0)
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
    beforeEndingSignals(owner, lastWork);
}

} // namespace attention
