#include "app/scene_options.h"

namespace attention {
namespace {

void openWindow(const Arguments &arguments) {
    const ChosenScene chosen = chooseScene(arguments);
    chosen.evaluate();
    chosen.tellNotes();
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
