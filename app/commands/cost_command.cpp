#include "app/console.h"
#include "app/scene_options.h"
#include "core/base/messages.h"
#include "core/io/files/json_writer.h"
#include "core/teach/cost.h"

namespace attention {
namespace {

QString asText(const Cost &cost) {
    QStringList lines;
    for (const Cost::Size &size : cost.legend())
        lines << labelled(toText(size.symbol), size.meaning);
    for (const Measure measure : allMeasures) {
        lines << QString()
              << labelled(measureTitle(measure), formatAmount(measure, cost.total(measure)));
        for (const Cost::Term &term : cost.terms(measure))
            lines << "  " +
                         labelled(term.name, toText(term.symbols) + " = " + toText(term.numbers));
    }
    return lines.join('\n') + '\n';
}

void runCost(const Arguments &arguments) {
    std::optional<ModelSizes> sizes;
    forEachValue(arguments, "--sizes", [&](const QString &text) { sizes = parseSizes(text); });
    const ChosenScene chosen = chooseScene(arguments, ModelDepth::ChosenLayer);
    if (!sizes) // Given weights say nothing of what made them.
        requireStage(chosen.scene, Stage::Scores, chosen.head);
    const Cost cost(chosen.scene, sizes);
    if (arguments.text("--format") == "json") {
        JsonWriter json(writeOutput);
        json.object([&] {
            for (const Measure measure : allMeasures)
                json.key(measureNames().at(int(measure))).number(cost.total(measure));
            json.key("last_token").number(cost.lastToken());
        });
    } else {
        writeOutput(asText(cost).toUtf8());
    }
    chosen.tellNotes();
}

} // namespace

Command costCommand() {
    return {.name = "cost",
            .summary =
                tr("Count the parameters, operations and cache bytes of a scene or of any sizes"),
            .options = {{"--sizes", "NAME=N,…", tr("Count these sizes instead of the scene’s")},
                        {"--format", "FORMAT", tr("text (default), or json"), {"text", "json"}}},
            .examples = {"cost --sizes layers=32,heads=32,key_groups=8,tokens=32768"},
            .run = runCost};
}

} // namespace attention
