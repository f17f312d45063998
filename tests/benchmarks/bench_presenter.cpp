// Times the presenter's frames offscreen at 3840×2160: every transition of the dinner's lesson, its
// motions, a drag, ink, and each drawing of the mechanism by itself. Sixty frames a second
// leave 16.7 ms for each. Usage: bench_presenter [lesson|drawings]

#include "core/io/files/files.h"
#include "core/io/scene/examples.h"
#include "core/lesson/edits.h"
#include "core/lesson/layer_edits.h"
#include "core/scene/random_scene.h"
#include "tests/benchmarks/window_timing.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/slide_view.h"
#include "ui/render/figures/catalog.h"

#include <QMouseEvent>
#include <QTemporaryDir>
#include <QThread>

using namespace attention;

namespace {

// Notes the work behind each painted frame: computing, composing and painting.
class FrameTimer : public QObject {
public:
    explicit FrameTimer(QWidget &widget) { widget.installEventFilter(this); }

    void runWhile(const std::function<bool()> &moving) {
        double work = 0;
        while (moving()) {
            QElapsedTimer timer;
            timer.start();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents();
            work += double(timer.nsecsElapsed()) / 1e6;
            if (std::exchange(m_painted, false))
                times.push_back(std::exchange(work, 0));
            else
                QThread::usleep(500);
        }
    }

    std::vector<double> times;

protected:
    bool eventFilter(QObject *, QEvent *event) override {
        m_painted = m_painted || event->type() == QEvent::Paint;
        return false;
    }

private:
    bool m_painted = false;
};

void reportFrames(const QString &job, const std::vector<double> &times, int tokens = 3) {
    const auto late =
        std::count_if(times.begin(), times.end(), [](double time) { return time > 1000.0 / 60; });
    report(job, tokens, times, {{"frames", int(times.size())}, {"late_frames", int(late)}});
}

void timeLesson(LessonPlayer &player, SlideView &slide) {
    FrameTimer transitions(slide), motions(slide);
    while (placeAfter(player.saved().lesson, player.place())) {
        press(slide, Qt::Key_PageDown);
        transitions.runWhile([&] { return slide.isInTransition(); });
        motions.runWhile([&] { return player.view().motion().isPlaying(); });
    }
    reportFrames("4K transition frame", transitions.times);
    reportFrames("4K motion frame", motions.times);
}

void sendMouse(QWidget &widget, QEvent::Type type, QPointF at) {
    QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      Qt::LeftButton, {});
    QCoreApplication::sendEvent(&widget, &event);
}

// A spiral over each step, with the pen and then with the highlighter.
void timeInk(LessonPlayer &player, SlideView &slide) {
    setTransitionsOn(false);
    const QPointF middle = slide.rect().center();
    std::vector<double> all;
    for (const Qt::Key tool : {Qt::Key_P, Qt::Key_H}) {
        press(slide, tool);
        for (int step = 0; step < player.stepCount(); ++step) {
            player.play(step);
            player.view().motion().finish();
            settle(slide);
            sendMouse(slide, QEvent::MouseButtonPress, middle);
            const auto times = timeRuns(100, [&](int run) {
                sendMouse(slide, QEvent::MouseMove,
                          middle + QLineF::fromPolar(8 * run, 7 * run).p2());
                settle(slide);
            });
            sendMouse(slide, QEvent::MouseButtonRelease, middle);
            all.insert(all.end(), times.begin(), times.end());
        }
        press(slide, Qt::Key_Escape);
    }
    reportFrames("4K ink frame", all);
}

void timeDrags(LessonPlayer &player, SlideView &slide) {
    setTransitionsOn(false);
    press(slide, Qt::Key_D);
    std::vector<double> all;
    for (int step = 0; step < player.stepCount(); step += 2) {
        player.play(step);
        player.document().beginGesture();
        const auto times = timeRuns(10, [&](int run) {
            player.document().setValue({Stage::X, 0, 1, 0}, 0.2 + 0.05 * run);
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents();
        });
        all.insert(all.end(), times.begin(), times.end());
    }
    reportFrames("4K drag frame", all);
}

Scene classOf(int people) {
    Scene scene = randomScene({people, 6, 2, 3}, 1);
    for (int person = 0; person < people; ++person)
        renameEntry(scene, Axis::Queries, 0, person, QString("Pupil %1").arg(person + 1));
    return scene;
}

// It has the subject of every page on the whole layer.
Scene asWholeLayer(Scene scene) {
    setBlock(scene, true);
    scene.options.positions = Positions::Rope;
    scene.options.mask = {Mask::Causal};
    return scene;
}

// An arrow of the plane goes round in a circle.
void timeArrow(SlideView &slide, int tokens) {
    const QPointF tip = slide.toWidget({slide.picture().handles.back().at, QSizeF()}).topLeft();
    sendMouse(slide, QEvent::MouseButtonPress, tip);
    reportFrames("4K arrow drag",
                 timeRuns(40,
                          [&](int run) {
                              sendMouse(slide, QEvent::MouseMove,
                                        tip + QLineF::fromPolar(90, 9 * run).p2());
                              settle(slide);
                          }),
                 tokens);
    sendMouse(slide, QEvent::MouseButtonRelease, tip);
}

// Each drawing as a slide: a drag of the listener's first input, and its motion if it has one.
void timeDrawings(Scene scene) {
    const int tokens = scene.queryCount();
    const QString kind = scene.block ? " with a block" : "";
    scene.lesson.steps = {{.page = "table"}, {.page = "table/alone"}};
    for (const FigureInfo &figure : allFigures())
        if (!figure.beats.isEmpty() && !figure.lacksSubject(scene))
            scene.lesson.steps << Step{.page = figure.name};
    scene.lesson.steps << Step{.page = "chart:queries-keys"};
    Document document(scene);
    LessonPlayer player(document);
    player.play(0);
    Presenter presenter(player, nullptr);
    SlideView &slide = presenter.slide();
    for (int step = 0; step + 1 < player.stepCount(); ++step) {
        player.play(step);
        MotionPlayer &motion = player.view().motion();
        if (motion.beats() > 0)
            reportFrames("4K motion " + player.step().page + kind,
                         timeRuns(80,
                                  [&](int run) {
                                      motion.seek(motion.beats() * run / 87.0);
                                      settle(slide);
                                  }),
                         tokens);
        player.document().beginGesture();
        reportFrames(
            "4K drag " + player.step().page + kind,
            timeRuns(30,
                     [&](int run) {
                         player.document().setValue({Stage::X, 0, tokens / 2, 0}, 0.03 * run);
                         settle(slide);
                     }),
            tokens);
    }
    player.play(player.stepCount() - 1);
    settle(slide);
    timeArrow(slide, tokens);
}

void timeDinner() {
    Document document(loadExample("dinner"));
    LessonPlayer player(document);
    player.play(0);
    Presenter presenter(player, nullptr);
    QCoreApplication::processEvents();
    if (presenter.slide().size() != QSize(3840, 2160))
        qFatal("the slide does not fill a 4K screen");
    timeLesson(player, presenter.slide());
    timeDrags(player, presenter.slide());
    timeInk(player, presenter.slide());
}

} // namespace

int main(int argc, char **argv) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("screen.json"),
              R"({"screens": [{"name": "4K", "x": 0, "y": 0, "width": 3840, "height": 2160}]})");
    const OffscreenApplication application(
        argc, argv, "offscreen:configfile=" + folder.filePath("screen.json").toUtf8());

    const QString job = QApplication::arguments().value(1);
    if (job != "drawings")
        timeDinner();
    setTransitionsOn(false);
    if (job != "lesson")
        for (const Scene &scene :
             {loadExample("dinner"), classOf(30), randomScene({1024, 64, 64, 64}, 1),
              asWholeLayer(loadExample("kv-cache")),
              asWholeLayer(randomScene({1024, 64, 64, 64}, 1))})
            timeDrawings(scene);
}
