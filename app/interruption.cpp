#include "app/interruption.h"

#include <atomic>
#include <csignal>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace attention {
namespace {

std::atomic_bool interrupted = false; // The handler may run on any thread.

#ifdef Q_OS_WIN
BOOL WINAPI noteInterruption(DWORD event) {
    interrupted = true;
    if (event == CTRL_CLOSE_EVENT) // The program has until this returns, or five seconds.
        Sleep(INFINITE);
    return TRUE;
}
#endif

} // namespace

void holdInterruptions() {
#ifdef Q_OS_WIN
    SetConsoleCtrlHandler(noteInterruption, TRUE);
#else
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU})
        if (std::signal(number, [](int) { interrupted = true; }) == SIG_IGN) // As under nohup.
            std::signal(number, SIG_IGN);
#endif
}

Progress cancelOnInterrupt() {
    holdInterruptions();
    return [](int, int) {
        if (interrupted)
            throw Cancelled();
    };
}

} // namespace attention
