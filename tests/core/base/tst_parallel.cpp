#include "core/base/parallel.h"

#include <QTest>
#include <QThread>

#include <atomic>
#include <future>
#include <thread>

using namespace attention;

class TestParallel : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyIndexIsVisitedOnceInFixedChunks() {
        for (const int count : {0, 1, 7, 8, 14, 1000}) {
            std::vector<int> visits(count), starts(count);
            parallelFor(count, 7, [&](int begin, int end) {
                for (int index = begin; index < end; ++index) {
                    ++visits[index];
                    starts[index] = begin;
                }
            });
            for (int index = 0; index < count; ++index)
                QVERIFY(visits[index] == 1 && starts[index] == index / 7 * 7);
        }
    }

    void anExceptionReachesTheCaller_data() {
        QTest::addColumn<bool>("callerThrows");
        QTest::addColumn<bool>("helperThrows");
        QTest::newRow("caller") << true << false;
        QTest::newRow("helper") << false << true;
        QTest::newRow("both") << true << true;
    }
    void anExceptionReachesTheCaller() {
        QFETCH(bool, callerThrows);
        QFETCH(bool, helperThrows);
        if (QThread::idealThreadCount() < 2)
            QSKIP("One core has no helpers");
        const std::thread::id caller = std::this_thread::get_id();
        std::atomic<int> finished = 0;
        std::atomic<int> started = 0; // Not a latch, as MinGW's can miss its signal.
        const auto work = [&](int, int) {
            for (++started; started < 2;)
                std::this_thread::yield();
            if (std::this_thread::get_id() == caller ? callerThrows : helperThrows)
                throw std::bad_alloc();
            QThread::msleep(20); // Still at work when the other throws.
            ++finished;
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, parallelFor(2, 1, work));
        QCOMPARE(finished.load(), int(!callerThrows) + int(!helperThrows));
    }

    void chunksAfterAFailureAreDropped() {
        std::atomic<int> started = 0;
        const auto work = [&](int, int) {
            ++started;
            throw std::bad_alloc();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, parallelFor(100'000, 1, work));
        QVERIFY(started <= QThread::idealThreadCount());
    }

    void loopsNestAndOverlap() {
        const auto fill = [] {
            std::vector<int> cells(400);
            for (int round = 0; round < 50; ++round)
                parallelFor(20, 1, [&](int row, int) {
                    parallelFor(20, 1, [&](int column, int) { ++cells[row * 20 + column]; });
                });
            return cells;
        };
        auto other = std::async(std::launch::async, fill);
        QCOMPARE(fill(), std::vector(400, 50));
        QCOMPARE(other.get(), std::vector(400, 50));
    }
};

QTEST_GUILESS_MAIN(TestParallel)
#include "tst_parallel.moc"
