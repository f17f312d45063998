#include "app/interruption.h"
#include "app/scene_options.h"
#include "core/io/scene/scene_file.h"
#include "core/model/layer_scene.h"

namespace attention {
namespace {

void save(const Arguments &arguments) {
    const ChosenScene chosen = chooseScene(arguments);
    const QString path = arguments.text("--output");
    refuseToReplace(chosen.inputs, path); // The scene's own file may be saved again.
    const Scene scene = chosen.toKeep();
    holdInterruptions();
    writeSceneFile(path, portableScene(scene));
    chosen.tellNotes();
}

} // namespace

Command saveCommand() {
    return {
        .name = "save",
        .summary = tr("Write the scene, after the scene options, to a file"),
        .options = {{.name = "-o,--output",
                     .value = "FILE.json",
                     .help = tr("The file to write (required)"),
                     .required = true}},
        .examples = {"save --example dinner --temperature 0.5 -o sharp.json"},
        .run = save,
    };
}

} // namespace attention
