#include "app/interruption.h"

#include <atomic>
#include <csignal>

namespace attention {
namespace {

#ifdef Q_OS_UNIX
constexpr int endingSignals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU};
#else
constexpr int endingSignals[] = {SIGINT, SIGTERM};
#endif

std::atomic_bool interrupted = false; // The handler may run on any thread.

} // namespace

void holdInterruptions() {
    for (const int number : endingSignals)
        if (std::signal(number, [](int) { interrupted = true; }) == SIG_IGN) // As under nohup.
            std::signal(number, SIG_IGN);
}

Progress cancelOnInterrupt() {
    holdInterruptions();
    return [](int, int) {
        if (interrupted)
            throw Cancelled();
    };
}

} // namespace attention
