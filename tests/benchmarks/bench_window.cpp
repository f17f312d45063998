// Times slider steps through the real document, canvas and window, offscreen at 1920×1080.
// Usage: bench_window [step|pages|long|block|learn|start|soak]; without an argument, all but the
// soak.

#include "core/graph/training.h"
#include "core/io/scene/examples.h"
#include "core/lesson/edits.h"
#include "core/lesson/layer_edits.h"
#include "core/scene/random_scene.h"
#include "tests/benchmarks/window_timing.h"
#include "tests/ui/render/read_scenes.h"
#include "ui/controls/value_slider.h"
#include "ui/render/figures/catalog.h"

#include <QMouseEvent>
#include <QProcess>
#include <QThread>

using namespace attention;

namespace {

// The shapes that the peers use.
Scene workload(int tokens, std::uint32_t seed = 1) {
    const int width = std::min(tokens, 64);
    return randomScene(
        tokens == 3 ? SceneSizes{3, 6, 2, 3} : SceneSizes{tokens, width, width, width}, seed);
}

// Llama's layer at width 64: 4 heads in 2 key groups, RoPE, RMSNorm and 256 gated hidden units.
Scene llamaBlock(int tokens) {
    Scene scene = randomScene({tokens, 64, 16, 16, 4}, 1);
    setOutputWeights(scene, true);
    setKeyGroups(scene, 2);
    setBlock(scene, true);
    scene.block = BlockForm{BlockForm::RmsNorm, BlockForm::Pre, BlockForm::Silu};
    setGate(scene, true);
    setNormWeights(scene, true);
    randomiseWeights(scene, 2);
    scene.options.positions = Positions::Rope;
    scene.options.mask = {Mask::Causal};
    return scene;
}

// Holds the window's first slider, and moves it to and fro with mouse events.
class Drag {
public:
    explicit Drag(MainWindow &window) : m_slider(firstSlider(window)) {
        send(QEvent::MouseButtonPress, 0);
    }
    ~Drag() { send(QEvent::MouseButtonRelease, 0); }
    void move(int step) { send(QEvent::MouseMove, std::abs(step % 40 - 20) * 3 - 31); }

private:
    // A long card has sliders only once one of its cells has been selected.
    static ValueSlider &firstSlider(MainWindow &window) {
        Q_EMIT window.workspace().view.inputSelected({Stage::X, 0, 0, 0});
        return *window.findChild<ValueSlider *>();
    }

    void send(QEvent::Type type, int offset) {
        const QPointF at(m_slider.width() / 2.0 + offset, 10);
        QMouseEvent event(type, at, m_slider.mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton,
                          {});
        QCoreApplication::sendEvent(&m_slider, &event);
    }

    ValueSlider &m_slider;
};

// The share of the canvas that the heatmaps' cells cover.
double cellShare(Canvas &canvas) {
    double area = 0;
    for (const Grid &grid : canvas.picture().grids) {
        const QRectF rect = canvas.toWidget(grid.rect);
        area += rect.width() * rect.height();
    }
    return std::round(100 * area / canvas.width() / canvas.height()) / 100;
}

void timeStep(const QString &job, int tokens, const std::function<void(Document &, int)> &change) {
    Document document(workload(tokens));
    ViewState view(document);
    view.showFigure("overview/large");
    Canvas canvas(document, view);
    show(canvas);
    document.beginGesture();
    const auto times = timeRuns(100, [&](int step) {
        change(document, step);
        settle(canvas);
    });
    report(job, tokens, times, {{"cell_share", cellShare(canvas)}});
}

void timeSteps(int only) {
    for (int tokens : only > 0 ? QList{only} : QList{3, 12, 64, 256, 1024}) {
        timeStep("step", tokens, [](Document &document, int step) {
            document.setValue({Stage::X, 0, 0, 0}, 2 * std::sin(0.1 * step));
        });
        // All of X is replaced, so no result and no cell of the last frame can be used again.
        std::vector<Matrix> inputs;
        for (std::uint32_t seed = 2; seed < 112; ++seed)
            inputs.push_back(workload(tokens, seed).group.x);
        timeStep("step_every_cell", tokens, [&](Document &document, int step) {
            document.edit("Replace X", [&](Scene &scene) { scene.group.x = inputs.at(step); });
        });
    }
}

void timeFrames(const Scene &scene, int runs, const QString &job = "frame") {
    MainWindow window(scene);
    show(window);
    Workspace &workspace = window.workspace();
    workspace.view.select(Cell(Stage::Weights, 0, 1, 0));
    for (const FigureInfo &figure : figuresOf(scene, 0)) {
        if (figure.kind != FigureInfo::Page && figure.kind != FigureInfo::Variant &&
            figure.name != "block_output")
            continue;
        workspace.view.showFigure(figure.name);
        Drag drag(window);
        report(job + ' ' + figure.name, scene.queryCount(), timeRuns(runs, [&](int step) {
                   drag.move(step);
                   settle(workspace.canvas);
               }));
    }
}

// At the limit results lag behind the slider, so what counts is how long input has to wait.
void timeLongest() {
    MainWindow window(workload(4096));
    show(window);
    Drag drag(window);
    const auto times = timeRuns(400, [&](int step) {
        drag.move(step);
        QCoreApplication::processEvents();
        QThread::msleep(4);
    });
    report("input wait", 4096, times,
           {{"max_ms", times.back()}, {"peak_rss_mib", memoryMib("VmHWM")}});
}

// An hour at 60 frames a second, in drags of two seconds.
void soak() {
    MainWindow window(loadExample("dinner"));
    show(window);
    double afterWarmUp = 0;
    const auto times = timeRuns(1800, [&](int gesture) {
        Drag drag(window);
        for (int step = 0; step < 120; ++step) {
            drag.move(step + gesture);
            settle(window.workspace().canvas);
        }
        if (gesture == 600) // The undo history is full by now.
            afterWarmUp = memoryMib("VmRSS");
    });
    report("soak", 3, times,
           {{"rss_mib_at_20_minutes", afterWarmUp}, {"rss_mib_at_60_minutes", memoryMib("VmRSS")}});
}

// As Learn does at its fastest: a frame after every forty steps, with the sliders in sight.
void timeLearning() {
    MainWindow window(loadExample("learning"));
    show(window);
    Workspace &workspace = window.workspace();
    workspace.view.showFigure("page:learning");
    workspace.view.select(Cell(Stage::WQ, 0, 0, 0));
    TrainingRun run(workspace.document.scene());
    report("learning frame", 3, timeRuns(100, [&](int frame) {
               workspace.document.browse("Learn", run.at(40 * frame).scene(),
                                         workspace.document.origin());
               settle(workspace.canvas);
           }));
}

// The pointer goes from word to word, and each frame has other arcs.
void timePointing(int tokens, const Pooling &pooling) {
    MainWindow window(longText(tokens));
    show(window);
    Canvas &canvas = window.workspace().canvas;
    canvas.view().change([&](View &view) {
        view.figure = "sentence";
        view.framing.pooling = pooling;
    });
    settle(canvas);
    QList<QPointF> words;
    for (const Hotspot &spot : canvas.picture().hotspots)
        if (spot.action == Hotspot::Pick)
            words << canvas.toWidget(spot.rect).center();
    report(pooling == Pooling() ? "pointing" : "pointing, pooled", tokens,
           timeRuns(100, [&](int step) {
               const QPointF at = words[step * qsizetype(7) % words.size()];
               QMouseEvent move(QEvent::MouseMove, at, at, Qt::NoButton, {}, {});
               QCoreApplication::sendEvent(&canvas, &move);
               settle(canvas);
           }));
}

void paintOnce() {
    MainWindow window(loadExample("dinner"));
    show(window);
    std::printf("%.1f\n", memoryMib("VmHWM"));
    std::fflush(stdout);
}

void timeStart() {
    std::vector<double> times;
    double memory = 0;
    for (int run = 0; run < 20; ++run) {
        QProcess child;
        QElapsedTimer timer;
        timer.start();
        child.start(QCoreApplication::applicationFilePath(), {"paint-once"});
        child.waitForReadyRead();
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
        memory = child.readLine().toDouble();
        child.waitForFinished();
    }
    report("window", 3, times, {{"peak_rss_mib", memory}});
}

} // namespace

int main(int argc, char **argv) {
    const OffscreenApplication application(argc, argv);
    const QString job = QApplication::arguments().value(1);
    const auto wanted = [&](const char *name) { return job.isEmpty() || job == name; };
    if (job == "paint-once")
        paintOnce();
    if (job == "soak")
        soak();
    if (wanted("start"))
        timeStart();
    if (wanted("step"))
        timeSteps(QApplication::arguments().value(2).toInt());
    if (wanted("pages"))
        timeFrames(loadExample("dinner"), 60);
    if (wanted("block"))
        timeFrames(llamaBlock(1024), 20, "block frame");
    if (wanted("learn"))
        timeLearning();
    if (wanted("sentence"))
        for (const int tokens : {16, 512, 4096})
            for (const Pooling &pooling : {Pooling(), Pooling{true, true, true}})
                timePointing(tokens, pooling);
    if (wanted("long")) {
        timeFrames(workload(1024), 20);
        timeFrames(workload(2048), 20);
        timeLongest();
    }
}
