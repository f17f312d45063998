#include "app/interruption.h"

#include <csignal>

namespace attention {

Progress cancelOnInterrupt() {
    static volatile std::sig_atomic_t interrupted = 0;
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, [](int) { interrupted = 1; });
    return [](int, int) {
        if (interrupted)
            throw Cancelled();
    };
}

} // namespace attention
