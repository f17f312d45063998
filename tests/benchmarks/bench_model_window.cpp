// Usage: bench_model_window [MODEL]. Times the model bar's controls until the window is painted.

#include "core/model/locate.h"
#include "tests/benchmarks/window_timing.h"
#include "ui/models/model_bar.h"
#include "ui/models/model_session.h"

#include <QComboBox>
#include <QLineEdit>
#include <QThread>

using namespace attention;

namespace {

void timeControls(const ModelPtr &model, int words, int keystrokes) {
    const ModelRunPtr run =
        runModel(model, {QString("the cat sat down ").repeated(words / 4).trimmed()});
    MainWindow window(layerScene(*run, {0}));
    window.models().adopt(run);
    show(window);
    Canvas &canvas = window.workspace().canvas;
    const ModelBar &bar = *window.findChild<ModelBar *>();
    const int tokens = int(run->queries().size());
    const QJsonObject named{{"model", model->name()}};

    for (const char *name : {"layer", "head"}) {
        auto &box = *window.findChild<QComboBox *>(name);
        report(QString("window_change_") + name, tokens,
               timeRuns(24,
                        [&](int) {
                            press(box, box.currentIndex() + 1 < box.count() ? Qt::Key_Down
                                                                            : Qt::Key_Home);
                            settle(canvas);
                        }),
               named);
    }

    auto &field = *bar.findChild<QLineEdit *>();
    std::vector<double> waits; // The longest that each keystroke keeps further input waiting.
    const auto untilShown = timeRuns(keystrokes, [&](int step) {
        QElapsedTimer timer;
        timer.start();
        press(field, step % 2 ? Qt::Key_Backspace : Qt::Key_S, step % 2 ? "" : "s");
        double longest = 0;
        for (bool busy = true; busy; timer.start()) {
            busy =
                window.models().isBusy() || canvas.document().isComputing() || canvas.isComposing();
            QCoreApplication::processEvents();
            longest = std::max(longest, double(timer.nsecsElapsed()) / 1e6);
            QThread::msleep(1);
        }
        waits.push_back(longest);
    });
    report("window_keystroke_shown", tokens, untilShown, named);
    report("window_keystroke_input_wait", tokens, waits, named);
}

} // namespace

int main(int argc, char **argv) {
    const OffscreenApplication application(argc, argv);
    const QString name = QApplication::arguments().value(1, "gpt2");
    if (findModel(name).isEmpty()) {
        std::fprintf(stderr, "skipped: %s\n", missingModel(name).what());
        return 0;
    }
    const ModelPtr model = Model::open(name);
    timeControls(model, 16, 20);
    timeControls(model, 128, 10);
    timeControls(model, 500, 3);
}
