// When a thread ends, MinGW frees its thread_local variables and runs their destructors in the
// order in which each of the two services was first used. Left alone, that is the wrong way round.

#include <cxxabi.h>

namespace {

[[gnu::constructor(101)]] void putDestructorsFirst() {
    abi::__cxa_thread_atexit([](void *) {}, nullptr, nullptr);
}

} // namespace
