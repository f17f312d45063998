// Usage: planted_races none|chunks|copies|kernels|pool|reply
// Shows that ThreadSanitizer, as it is set up here, finds each kind of race, and none without one.

#include "core/base/parallel.h"
#include "core/kernels/attention.h"

#include <QCoreApplication>
#include <QThread>
#include <QThreadPool>

#include <atomic>
#include <cstdio>
#include <thread>

namespace {

using namespace attention;

// Makes threads take turns without giving them an order that the sanitizer accepts.
class Turns {
public:
    void pass() { m_turn.fetch_add(1, std::memory_order_relaxed); }
    void waitFor(int turn) const {
        while (m_turn.load(std::memory_order_relaxed) < turn)
            std::this_thread::yield();
    }

private:
    std::atomic<int> m_turn = 0;
};

void inTwoChunks(const std::function<void()> &work) {
    if (QThread::idealThreadCount() < 2) {
        std::puts("One core has no helpers");
        return;
    }
    Turns turns;
    parallelFor(2, 1, [&](int chunk, int) {
        turns.waitFor(chunk);
        work();
        turns.pass();
        turns.waitFor(2);
    });
}

// A text goes to a worker and back, through Qt's queues alone. Either may touch it once too late.
void passToAndFro(const QByteArray &race) {
    QThreadPool pool;
    pool.setMaxThreadCount(1);
    QEventLoop loop;
    for (int round = 0; round < 200; ++round) {
        const auto text = std::make_shared<QString>("there");
        const auto turns = std::make_shared<Turns>();
        pool.start([text, turns, race, &loop] {
            turns->waitFor(1);
            *text = *text + " and back";
            const auto reply = [text, turns, &loop] {
                turns->waitFor(2);
                loop.exit(int(text->size()));
            };
            QMetaObject::invokeMethod(&loop, reply, Qt::QueuedConnection);
            if (race == "reply")
                *text = QString("late");
            turns->pass();
        });
        if (race == "pool")
            *text = QString("late");
        turns->pass();
        loop.exec();
    }
}

} // namespace

int main(int argc, char **argv) {
    const QCoreApplication application(argc, argv);
    const QByteArray race = argc > 1 ? argv[1] : "";
    const std::vector<double> ones(64, 1.0);
    std::vector<double> shared(64);
    if (race == "chunks")
        inTwoChunks([&] { ++shared[0]; });
    else if (race == "copies")
        inTwoChunks([&] { std::copy(ones.begin(), ones.end(), shared.begin()); });
    else if (race == "kernels")
        inTwoChunks([&] {
            const kernels::Block<const double> operand{ones.data(), 8, 8, 8};
            kernels::multiply(operand, operand, nullptr, {shared.data(), 8, 8, 8});
        });
    else
        passToAndFro(race);
}
