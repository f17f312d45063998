#pragma once

#include <QObject>

#include <coroutine>
#include <memory>
#include <optional>
#include <utility>

// Flows that wait for the user or for a job. They are coroutines, since a browser allows no nested
// event loop.
//
// For g++ 12's sake, give each co_await a statement of its own (`const bool yes = co_await ...;`),
// with no braced list and no lambda that captures by value in it.
namespace attention {

/// How many tasks have begun and not ended. Tests wait by it.
inline int pendingTasks = 0;

template <class T>
struct TaskOutcome {
    std::optional<T> value;
    std::coroutine_handle<> waiter;
};

template <class T>
struct TaskPromiseBase {
    std::shared_ptr<TaskOutcome<T>> outcome = std::make_shared<TaskOutcome<T>>();

    TaskPromiseBase() { ++pendingTasks; }
    TaskPromiseBase(const TaskPromiseBase &) = delete;
    // The task's locals have gone by now. Without a value it was abandoned, and so is its waiter.
    ~TaskPromiseBase() {
        --pendingTasks;
        if (const auto waiter = std::exchange(outcome->waiter, {}))
            outcome->value ? waiter.resume() : waiter.destroy();
    }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void unhandled_exception() { throw; }
};

struct NoValue {};

template <class T>
struct TaskPromise : TaskPromiseBase<T> {
    void return_value(T value) { this->outcome->value = std::move(value); }
};

template <>
struct TaskPromise<NoValue> : TaskPromiseBase<NoValue> {
    void return_void() { outcome->value.emplace(); }
};

/// A coroutine that starts at once, and goes on whether or not anyone awaits it. An argument taken
/// by reference must last for as long as the task uses it, as it does if the call is awaited.
template <class T = NoValue>
class Task {
public:
    struct promise_type : TaskPromise<T> {
        promise_type() {} // Not an aggregate, which would be filled from the task's arguments.
        Task get_return_object() { return Task(this->outcome); }
    };

    /// None until it has ended.
    const std::optional<T> &result() const { return m_outcome->value; }

    bool await_ready() const { return result().has_value(); }
    void await_suspend(std::coroutine_handle<> waiter) const {
        Q_ASSERT(!m_outcome->waiter);
        m_outcome->waiter = waiter;
    }
    T await_resume() const { return *result(); }

private:
    explicit Task(std::shared_ptr<TaskOutcome<T>> outcome) : m_outcome(std::move(outcome)) {}

    std::shared_ptr<TaskOutcome<T>> m_outcome;
};

/// What every task waits for in the end. It serves once, and then deletes itself. If its parent
/// goes first, the sleeping task and all that await it are destroyed where they stand.
class Wakeup : public QObject {
public:
    struct Sleep : std::suspend_always {
        explicit Sleep(Wakeup *owner) : wakeup(owner) {}
        void await_suspend(std::coroutine_handle<> task) const { wakeup->m_sleeper = task; }
        Wakeup *wakeup;
    };

    explicit Wakeup(QObject &parent) : QObject(&parent) {}
    ~Wakeup() override {
        if (m_sleeper)
            m_sleeper.destroy();
    }

    Sleep sleep() { return Sleep(this); }
    /// The task goes on from the event loop, and not from inside the caller.
    void wake() {
        const auto resume = [this] {
            deleteLater();
            if (const auto task = std::exchange(m_sleeper, {}))
                task.resume();
        };
        QMetaObject::invokeMethod(this, resume, Qt::QueuedConnection);
    }

private:
    std::coroutine_handle<> m_sleeper;
};

} // namespace attention
