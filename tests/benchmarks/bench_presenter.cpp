// Times the presenter's frames offscreen at 3840×2160: every transition of the dinner's lesson, an
// animated slider, and a drag. Sixty frames a second leave 16.7 ms for each.

#include "core/io/files/files.h"
#include "core/io/scene/examples.h"
#include "tests/benchmarks/window_timing.h"
#include "ui/presenter/presenter.h"
#include "ui/presenter/slide_view.h"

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

void reportFrames(const QString &job, const std::vector<double> &times) {
    const auto late =
        std::count_if(times.begin(), times.end(), [](double time) { return time > 1000.0 / 60; });
    report(job, 3, times, {{"frames", int(times.size())}, {"late_frames", int(late)}});
}

void timeLesson(LessonPlayer &player, SlideView &slide) {
    FrameTimer transitions(slide), glides(slide);
    while (placeAfter(player.saved().lesson, player.place())) {
        press(slide, Qt::Key_PageDown);
        transitions.runWhile([&] { return slide.isInTransition(); });
        glides.runWhile([&] { return player.isGliding(); });
    }
    reportFrames("4K transition frame", transitions.times);
    reportFrames("4K animated slider frame", glides.times);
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

} // namespace

int main(int argc, char **argv) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("screen.json"),
              R"({"screens": [{"name": "4K", "x": 0, "y": 0, "width": 3840, "height": 2160}]})");
    const OffscreenApplication application(
        argc, argv, "offscreen:configfile=" + folder.filePath("screen.json").toUtf8());

    Document document(loadExample("dinner"));
    LessonPlayer player(document);
    player.play(0);
    Presenter presenter(player, nullptr);
    QCoreApplication::processEvents();
    if (presenter.slide().size() != QSize(3840, 2160))
        qFatal("the slide does not fill a 4K screen");
    timeLesson(player, presenter.slide());
    timeDrags(player, presenter.slide());
}
