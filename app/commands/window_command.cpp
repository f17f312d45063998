#include "app/scene_options.h"
#include "app/session_end.h"
#include "core/base/languages.h"
#include "ui/lessons/lessons.h"
#include "ui/models/model_session.h"
#include "ui/shell/language_actions.h"
#include "ui/shell/main_window.h"
#include "ui/workspace/crash_recovery.h"

#include <QApplication>

namespace attention {
namespace {

constexpr int offerDelayMs = 200; // The window is up by then.

// Queued, since the window that asks is deleted.
void followLanguage(std::unique_ptr<MainWindow> &window) {
    const auto reopen = [&window](const QString &code) {
        window = reopenIn(code, *window);
        followLanguage(window);
    };
    QObject::connect(window.get(), &MainWindow::languageChosen, qApp, reopen, Qt::QueuedConnection);
}

// Only the window holds on to the scene and its model's run, so it can let them go.
std::unique_ptr<MainWindow> windowFor(const Arguments &arguments) {
    const ChosenScene chosen = chooseScene(arguments, ModelDepth::Whole, PoolingUse::InView);
    const SnapshotPtr snapshot = chosen.evaluate();
    chosen.tellNotes();
    auto window = std::make_unique<MainWindow>(snapshot->scene(), chosen.path);
    if (chosen.changed && !chosen.path.isEmpty())
        window->workspace().document.markUnsaved();
    if (chosen.modelRun && chosen.scene.model)
        window->models().adopt(chosen.modelRun);
    window->workspace().view.showHead(chosen.head);
    if (chosen.pooling != Pooling())
        window->workspace().view.change([&](View &view) {
            view.figure = chosen.scene.hasPatches() ? "image" : "sentence";
            view.framing.pooling = chosen.pooling;
        });
    return window;
}

void openWindow(const Arguments &arguments) {
    if (!arguments.has("--language") && !chosenLanguage().isEmpty())
        setLanguage(chosenLanguage());
    std::unique_ptr<MainWindow> window = windowFor(arguments);
    QObject session;
    beforeSessionEnds(session, [&window] { window->recovery().copy().flush(); });
    followLanguage(window);
    window->show();
    if (arguments.has("--present"))
        window->lessons().present(0);
    else // An audience is not kept waiting for this.
        QTimer::singleShot(offerDelayMs, window.get(), [&window] { window->recovery().offer(); });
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
