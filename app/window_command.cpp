#include "app/scene_options.h"
#include "app/session_end.h"
#include "ui/lessons/lessons.h"
#include "ui/models/model_session.h"
#include "ui/shell/main_window.h"
#include "ui/workspace/crash_recovery.h"

#include <QApplication>

namespace attention {
namespace {

constexpr int offerDelayMs = 200; // The window is up by then.

void openWindow(const Arguments &arguments) {
    const ChosenScene chosen = chooseScene(arguments, ModelDepth::Whole, PoolingUse::InView);
    const SnapshotPtr snapshot = chosen.evaluate();
    chosen.tellNotes();
    MainWindow window(snapshot->scene(), chosen.path);
    if (chosen.changed && !chosen.path.isEmpty())
        window.workspace().document.markUnsaved();
    if (chosen.modelRun && chosen.scene.model)
        window.models().adopt(chosen.modelRun);
    window.workspace().view.showHead(chosen.head);
    if (chosen.pooling != Pooling())
        window.workspace().view.change([&](View &view) {
            view.figure = chosen.scene.hasPatches() ? "image" : "sentence";
            view.framing.pooling = chosen.pooling;
        });
    beforeSessionEnds(window, [&window] { window.recovery().copy().flush(); });
    window.show();
    if (arguments.has("--present"))
        window.lessons().present(0);
    else // An audience is not kept waiting for this.
        QTimer::singleShot(offerDelayMs, &window, [&window] { window.recovery().offer(); });
    QApplication::exec();
}

} // namespace

Command windowCommand() {
    return {
        .summary = tr("Attention Table teaches transformer attention with live, exact, explained "
                      "numbers.\nWithout a command, it opens the scene in a window."),
        .options = {{"--present", {}, tr("Start the scene’s lesson full screen")}},
        .examples = {"", "lecture.json --present"},
        .run = openWindow,
        .needs = Command::Display,
    };
}

} // namespace attention
