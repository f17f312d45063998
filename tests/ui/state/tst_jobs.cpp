#include "tests/ui/lesson_fixture.h"

#include "core/base/parallel.h"
#include "core/io/scene/scene_file.h"
#include "core/scene/random_scene.h"
#include "core/teach/sentences.h"
#include "tests/checks.h"
#include "ui/lessons/step_list.h"
#include "ui/platform/run_aside.h"
#include "ui/workspace/crash_recovery.h"
#include "ui/workspace/scene_files.h"

#include <future>

#include <QSignalSpy>

using namespace attention;

namespace {

// Just large enough to be composed on another thread.
Scene largeScene() {
    Scene scene = randomScene({700, 1, 1, 1, 28}, 1);
    scene.lesson.steps = {{.title = "{sum weights[#1,*]}", .page = "weights"}, {.page = "lines"}};
    return scene;
}

bool isSettled(Canvas &canvas) {
    canvas.picture();
    return !canvas.document().isComputing() && !canvas.isComposing();
}

class Starving : public PictureView {
public:
    bool starves = false;

protected:
    Picture compose(QSizeF size) override {
        return composeAside(largeScene(), size, [size, starves = starves](SteadyScales *) {
            if (starves)
                throw std::bad_alloc();
            return Picture{size, {{"old"}}};
        });
    }
    double unitSize() const override { return 1; }
};

} // namespace

class TestJobs : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheNewestWorkWaits() {
        Job job;
        QList<int> heard;
        std::promise<void> go;
        const std::shared_future<void> gate = go.get_future();
        for (int piece = 1; piece <= 4; ++piece)
            job.start([&heard, gate, piece](const Job::Link &link) {
                gate.wait();
                link.tell([&heard, piece] { heard << -piece; });
                return [&heard, piece] { heard << piece; };
            });
        QVERIFY(job.isBusy());
        go.set_value();
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(heard, (QList{-1, 1, -4, 4}));
    }

    void nothingIsHeardOfCancelledWork() {
        bool heard = false;
        const auto untilCancelled = [&heard](const Job::Link &link) {
            while (!link.isCancelled())
                std::this_thread::yield();
            return [&heard] { heard = true; };
        };
        Job().start(untilCancelled);
        Job job;
        job.start(untilCancelled);
        job.cancel();
        QVERIFY(!job.isBusy());
        job.wait();
        QCoreApplication::processEvents();
        QVERIFY(!heard);
    }

    void workAsideLeavesTheWindowsThreadAndReportsAWantOfMemory() {
        QWidget window;
        std::thread::id worker = std::this_thread::get_id();
        QCOMPARE(resultOf(runAside(window, {}, [&] { worker = std::this_thread::get_id(); })), "");
        QVERIFY(worker != std::this_thread::get_id());
        VERIFY_CONTAINS(resultOf(runAside(window, {}, [] { throw std::bad_alloc(); })),
                        "not enough memory");

        Document document(loadExample("dinner"));
        const QSignalSpy refused(&document, &Document::refused);
        QVERIFY(!document.edit({}, [](Scene &) { throw std::bad_alloc(); }));
        QCOMPARE(refused.size(), 1);
    }

    void withoutThreadsWorkRunsFromTheEventLoop() {
        setThreadsOn(false);
        const auto restore = qScopeGuard([] { setThreadsOn(true); });
        Job job;
        QList<int> ran, heard;
        const auto start = [&](int piece) {
            job.start([&, piece, home = std::this_thread::get_id()](const Job::Link &) {
                parallelFor(5, 2, [&](int begin, int) {
                    ran << (std::this_thread::get_id() == home ? 10 * piece + begin : -1);
                });
                return [&heard, piece] { heard << piece; };
            });
        };
        for (int piece = 1; piece <= 3; ++piece)
            start(piece);
        QVERIFY(ran.isEmpty() && job.isBusy());
        QTRY_VERIFY(!job.isBusy());
        start(4);
        job.wait();
        QCOMPARE(heard, (QList{1, 3, 4}));
        QCoreApplication::processEvents();
        QCOMPARE(ran, (QList{10, 12, 14, 30, 32, 34, 40, 42, 44}));

        WindowFixture f;
        chooseFile(f.home.file("saved.json"));
        f.press(QKeySequence::Save);
        QVERIFY(readSceneFile(f.home.file("saved.json")) == f.document.scene());
    }

    void aPictureThatStarvesGivesWayToAMessage() {
        const ScratchHome home;
        Starving view;
        view.show();
        QTRY_COMPARE(view.picture().layers.size(), 1);
        view.starves = true;
        view.refresh();
        QTRY_VERIFY(view.picture().layers.empty());
        VERIFY_CONTAINS(control<QLabel>(view, "picture notice").text(), "not enough memory");
    }

    void largePagesAndComparisonsAreComposedAside() {
        QVERIFY(isLarge(largeScene()));
        WindowFixture f(largeScene());
        QTRY_VERIFY_WITH_TIMEOUT(isSettled(f.canvas), 60'000);
        f.press(Qt::Key_P);
        for (const double value : {0.5, 1.5})
            f.document.setValue({Stage::X, 0, 0, 0}, value);
        f.view.showFigure("page:combined");
        QVERIFY(!f.canvas.picture().gridOf({Stage::Combined, 0}) && f.canvas.isComposing());
        QTRY_VERIFY_WITH_TIMEOUT(isSettled(f.canvas), 60'000);
        QVERIFY(f.canvas.picture().gridOf({Stage::Combined, 0}));
        QVERIFY(f.shows(changeSentence(f.view.frame())));
    }

    void thumbnailsAreComposedAside() {
        LessonFixture f(largeScene());
        f.window.workspace().lessonMenu.popup({});
        chooseInMenu("Edit the Steps");
        auto &list = *f.window.findChild<StepList *>();
        QCOMPARE(list.item(0)->text(), "1. ?");
        QVERIFY(list.thumbnail(1).isNull() && list.isDrawing());
        QTRY_VERIFY_WITH_TIMEOUT(!list.thumbnail(1).isNull(), 60'000);
    }

    void savingAndRecoveryWriteAside() {
        WindowFixture f;
        f.type("x[Alex,cheap]", "0.3");
        f.window.recovery().copy().flush();
        QCOMPARE(QDir(f.home.file("recovery")).entryList({"*.unsaved"}).size(), 1);
        chooseFile(f.home.file("saved.json"));
        QVERIFY(resultOf(f.window.files().save()));
        QVERIFY(readSceneFile(f.home.file("saved.json")) == f.document.scene());
        QTRY_VERIFY(QDir(f.home.file("recovery")).isEmpty());
    }
};

QTEST_MAIN(TestJobs)
#include "tst_jobs.moc"
