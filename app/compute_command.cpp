#include "app/console.h"
#include "app/scene_options.h"
#include "core/io/json_writer.h"

namespace attention {
namespace {

void writeHead(JsonWriter &json, const Snapshot &snapshot, int head) {
    for (const Stage stage : {Stage::Q, Stage::K, Stage::V, Stage::Scores, Stage::Scaled,
                              Stage::Weights, Stage::Output})
        json.key(stageInfo(stage).name).matrix(snapshot.matrix(stage, head));
}

// Each head is computed as its turn comes, so many heads take little more memory than one.
void writeEverything(const Snapshot &snapshot) {
    const Scene &scene = snapshot.scene();
    JsonWriter json(writeOutput);
    json.object([&] {
        json.key("tokens").texts(scene.group.tokens);
        json.key("key_tokens").texts(scene.keyGroup().tokens);
        json.key("heads").list([&] {
            for (int head = 0; head < scene.headCount(); ++head)
                json.item().object([&] { writeHead(json, snapshot, head); });
        });
        json.key("combined").matrix(snapshot.matrix(Stage::Combined, 0));
    });
}

void compute(const Arguments &arguments) {
    const ChosenScene chosen = chooseScene(arguments);
    writeEverything(*chosen.evaluate());
    chosen.tellNotes();
}

} // namespace

Command computeCommand() {
    return {
        .name = "compute",
        .summary = tr("Print every result as JSON, or one stage as a table"),
        .examples = {"compute --set 'x[Emma,spicy]=0.9' --mask causal"},
        .run = compute,
    };
}

} // namespace attention
