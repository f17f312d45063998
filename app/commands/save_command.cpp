#include "app/interruption.h"
#include "app/scene_options.h"
#include "core/io/scene/scene_file.h"
#include "core/model/layer_scene.h"
#include "core/teach/pooled_scene.h"

namespace attention {
namespace {

constexpr int weightDecimals = 4;

void save(const Arguments &arguments) {
    ChosenScene chosen = chooseScene(arguments);
    const QString path = arguments.text("--output");
    refuseToReplace(chosen.inputs, path); // The scene's own file may be saved again.
    Scene scene = chosen.toKeep();
    if (arguments.has("--weights-only"))
        scene = pooledScene(Snapshot(scene), {}, weightDecimals);
    holdInterruptions();
    writeSceneFile(path, portableScene(scene));
    if (const QString loss = lossInSaving(scene); !loss.isEmpty())
        chosen.notes << loss;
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
                     .required = true},
                    {"--weights-only",
                     {},
                     tr("Keep only the attention weights, to %1 decimals, for a very small file")
                         .arg(weightDecimals)}},
        .examples = {"save --example dinner --temperature 0.5 -o sharp.json"},
        .run = save,
    };
}

} // namespace attention
