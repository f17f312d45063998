// Usage: bench_model_window [MODEL]. Times a model's controls until the window is painted, and the
// longest that each keeps further input waiting.

#include "core/model/locate.h"
#include "tests/benchmarks/window_timing.h"
#include "ui/inputs/head_map.h"
#include "ui/inputs/heads_panel.h"
#include "ui/models/model_bar.h"
#include "ui/models/model_session.h"

#include <QLineEdit>

using namespace attention;

namespace {

void timeControls(const ModelPtr &model, int words, int runs) {
    const ModelRunPtr run =
        runModel(model, {QString("the cat sat down ").repeated(words / 4).trimmed()});
    MainWindow window(layerScene(*run, {0}));
    window.models().adopt(run);
    show(window);
    Canvas &canvas = window.workspace().canvas;
    const HeadsPanel &heads = *window.findChild<HeadsPanel *>();

    const auto isBusy = [&] {
        canvas.picture();
        return window.models().isBusy() || canvas.document().isComputing() ||
               canvas.isComposing() || heads.isBusy();
    };
    const auto time = [&](const QString &name, const std::function<void(int)> &act) {
        std::vector<double> waits;
        const auto untilShown = timeRuns(
            runs, [&](int step) { waits.push_back(longestWait([&] { act(step); }, isBusy)); });
        const QJsonObject named{{"model", model->name()}};
        report("window_" + name + "_shown", int(run->queries().size()), untilShown, named);
        report("window_" + name + "_input_wait", int(run->queries().size()), waits, named);
    };
    longestWait([] {}, isBusy);

    auto &map = *window.findChild<HeadMap *>();
    time("change_layer", [&](int step) { press(map, step % 2 ? Qt::Key_Up : Qt::Key_Down); });
    time("change_head", [&](int step) { press(map, step % 2 ? Qt::Key_Left : Qt::Key_Right); });
    time("colour_map",
         [&](int step) { canvas.view().select(Cell(Stage::Weights, 0, 9, step % 2)); });
    auto &field = *window.findChild<ModelBar *>()->findChild<QLineEdit *>();
    field.end(false);
    time("keystroke", [&](int step) {
        press(field, step % 2 ? Qt::Key_Backspace : Qt::Key_S, step % 2 ? "" : "s");
    });
    if (model->writes())
        time("write_token", [&](int) { canvas.view().liveModel()->write(); });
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
