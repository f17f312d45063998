#include "app/console.h"
#include "app/scene_options.h"
#include "core/base/languages.h"
#include "core/base/limits.h"
#include "core/graph/sampling.h"
#include "core/graph/training.h"
#include "core/io/files/json_writer.h"
#include "core/io/tables/table_text.h"

namespace attention {
namespace {

void writeStages(JsonWriter &json, const Snapshot &snapshot, std::initializer_list<Stage> stages,
                 int head, int layer) {
    for (const Stage stage : stages)
        if (const Node *node = snapshot.graph().find({stage, head, Cell::all, Cell::all, layer}))
            json.key(stageInfo(stage).name).matrix(snapshot.values(*node).matrix());
}

// Each head is computed as its turn comes, so many heads take little more memory than one.
void writeLayer(JsonWriter &json, const Snapshot &snapshot, int layer) {
    using enum Stage;
    json.key("heads").list([&] {
        for (int head = 0; head < snapshot.scene().headCount(); ++head)
            json.item().object([&] {
                writeStages(json, snapshot,
                            {Q, K, V, QNormed, KNormed, QRotated, KRotated, Scores, Scaled, Weights,
                             Output, gradientOf(WQ), gradientOf(WK), gradientOf(WV)},
                            head, layer);
            });
    });
    writeStages(json, snapshot, {Combined, BlockOutput}, 0, layer);
}

// What follows the last token, likeliest first.
void writeNextTokens(JsonWriter &json, const Snapshot &snapshot) {
    const Scene &scene = snapshot.scene();
    QList<LikelyToken> tokens;
    if (scene.language) {
        const Row next = snapshot.values(Stage::Probabilities, 0).row(scene.queryCount() - 1);
        for (const int word : likeliestFirst(next))
            tokens.append({scene.language->words[word], next[word]});
    } else if (isPredictionCurrent(scene)) {
        tokens = scene.model->prediction.next;
    }
    if (!tokens.isEmpty())
        json.key("next_tokens").list([&] {
            for (const LikelyToken &token : std::as_const(tokens))
                json.item().pair(token.label, token.probability);
        });
}

void writeEverything(const Snapshot &snapshot) {
    const Scene &scene = snapshot.scene();
    // Before anything is written, since half a document is of no use.
    for (const Node &node : snapshot.graph().nodes())
        if (const Stage stage = node.id.stage;
            (stage == Stage::Loss || stage == gradientOf(Stage::WQ) ||
             stage == gradientOf(Stage::WK) || stage == gradientOf(Stage::WV)) &&
            snapshot.overflows(node.id))
            throw Error(snapshot.overflowOf(node.id));
    JsonWriter json(writeOutput);
    json.object([&] {
        json.key("tokens").texts(scene.group.tokens);
        json.key("key_tokens").texts(scene.keyGroup().tokens);
        writeLayer(json, snapshot, 0);
        writeNextTokens(json, snapshot);
        if (canLearn(scene))
            json.key("loss").number(snapshot.value({Stage::Loss, 0, 0, 0}));
        if (scene.layerCount() > 1)
            json.key("layers").list([&] {
                for (int layer = 0; layer < scene.layerCount(); ++layer)
                    json.item().object(
                        [&] { writeLayer(json, snapshot, layer - scene.shownLayer()); });
            });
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
    const TableFormat format = tableFormats()[arguments.text("--format", "csv")];
    // A script finds an example's rows and columns under the same labels on every system.
    Arguments source = arguments;
    if (!isForReading(format) && !arguments.has("--language"))
        source.add("--language", {english});
    const ChosenScene chosen =
        chooseScene(source, arguments.has("--stage") ? ModelDepth::ChosenLayer : ModelDepth::Whole);
    const SnapshotPtr snapshot = chosen.evaluate();
    if (arguments.has("--stage")) {
        const Table table =
            stageTable(*snapshot, stageNamed(arguments.text("--stage")), chosen.head);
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
