#include "app/console.h"
#include "app/scene_options.h"
#include "core/base/limits.h"
#include "core/io/files/json_writer.h"
#include "core/io/tables/table_text.h"

namespace attention {
namespace {

void writeHead(JsonWriter &json, const Snapshot &snapshot, int head) {
    using enum Stage;
    for (const Stage stage : {Q, K, V, QRotated, KRotated, Scores, Scaled, Weights, Output})
        if (hasStage(snapshot.scene(), stage, head))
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

const QMap<QString, TableFormat> &tableFormats() {
    static const QMap<QString, TableFormat> formats{{"csv", TableFormat::Csv},
                                                    {"tsv", TableFormat::Tsv},
                                                    {"markdown", TableFormat::Markdown},
                                                    {"latex", TableFormat::Latex}};
    return formats;
}

void compute(const Arguments &arguments) {
    auto decimals = arguments.integer("--decimals", 0, limits::decimals);
    const ChosenScene chosen = chooseScene(arguments, ModelDepth::ChosenLayer);
    const SnapshotPtr snapshot = chosen.evaluate();
    if (arguments.has("--stage")) {
        const Table table =
            stageTable(*snapshot, stageNamed(arguments.text("--stage")), chosen.head);
        const TableFormat format = tableFormats()[arguments.text("--format", "csv")];
        if (!decimals && isForReading(format))
            decimals = chosen.scene.decimals;
        writeOutput(formatTable(table, format, decimals));
    } else {
        writeEverything(*snapshot);
    }
    chosen.tellNotes();
}

} // namespace

Command computeCommand() {
    return {
        .name = "compute",
        .summary = tr("Print every result as JSON, or one stage as a table"),
        .options =
            {
                {"--stage", "STAGE",
                 tr("Print only this matrix, such as weights, as a labelled table")},
                {.name = "--format",
                 .help = tr("The table’s format; csv by default"),
                 .choices = tableFormats().keys(),
                 .needs = "--stage"},
                {.name = "--decimals",
                 .value = "N",
                 .help = tr("Round the table; otherwise CSV and TSV are exact, and the others have "
                            "the scene’s decimals"),
                 .needs = "--stage"},
            },
        .examples = {"compute --set 'x[Emma,spicy]=0.9' --mask causal",
                     "compute --stage weights --format markdown --decimals 2",
                     "compute --load x=poll.csv --stage output"},
        .run = compute,
    };
}

} // namespace attention
