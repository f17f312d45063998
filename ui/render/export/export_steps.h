#pragma once

#include "core/base/error.h"

#include <coroutine>
#include <functional>
#include <utility>

namespace attention {

/// Told before each step of a long export. It may throw Cancelled, and then nothing is written.
using Progress = std::function<void(int done, int total)>;
struct Cancelled : Error {
    Cancelled() : Error(tr("cancelled; nothing was written")) {}
};

/// An export that pauses before each step, with `co_yield {done, total}`, so that a window can
/// paint and take a Cancel in between. Only the last step puts files in place: to cancel, destroy
/// it. The arguments of the function that made it must outlive it.
class [[nodiscard]] ExportSteps {
public:
    struct Position {
        int done = 0, total = 0;
    };
    struct promise_type {
        Position position;
        std::exception_ptr failure;

        ExportSteps get_return_object() { return ExportSteps(Handle::from_promise(*this)); }
        std::suspend_always initial_suspend() { return {}; }
        std::suspend_always final_suspend() noexcept { return {}; }
        std::suspend_always yield_value(Position reached) {
            position = reached;
            return {};
        }
        void return_void() {}
        void unhandled_exception() { failure = std::current_exception(); }
    };

    ExportSteps(ExportSteps &&other) noexcept : m_handle(std::exchange(other.m_handle, {})) {}
    ~ExportSteps() {
        if (m_handle)
            m_handle.destroy();
    }

    /// Takes a step, and throws what that throws. False if it was the last.
    bool advance() {
        Q_ASSERT(!m_handle.done());
        m_handle.resume();
        if (m_handle.promise().failure)
            std::rethrow_exception(m_handle.promise().failure);
        return !m_handle.done();
    }
    Position position() const { return m_handle.promise().position; }
    /// Takes every step.
    void run(const Progress &progress = {}) {
        while (advance())
            if (progress)
                progress(position().done, position().total);
    }

private:
    using Handle = std::coroutine_handle<promise_type>;
    explicit ExportSteps(Handle handle) : m_handle(handle) {}

    Handle m_handle;
};

} // namespace attention
