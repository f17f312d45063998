#include "app/console.h"
#include "app/scene_options.h"
#include "core/base/latex_text.h"
#include "core/base/limits.h"
#include "core/graph/cell_address.h"
#include "core/teach/explain.h"

namespace attention {
namespace {

void explainCell(const Arguments &arguments) {
    const auto decimals = arguments.integer("--decimals", 0, limits::decimals);
    const int terms = arguments.integer("--terms", 2, limits::features).value_or(8);
    const ChosenScene chosen = chooseScene(arguments, ModelDepth::ChosenLayer);
    View view;
    view.decimals = decimals.value_or(chosen.scene.decimals);
    view.head = chosen.head;
    const Cell cell = parseCell(chosen.scene, arguments.text("--cell"), chosen.head);
    const Explanation explanation = explain(Frame(chosen.evaluate(), view), cell, terms);
    QStringList lines{explanation.title, toText(explanation.equation()), explanation.note};
    if (arguments.text("--format") == "latex")
        lines = {withPreambleComments(toLatex(explanation.equation()))};
    writeOutput((lines.join('\n').trimmed() + '\n').toUtf8());
    chosen.tellNotes();
}

} // namespace

Command explainCommand() {
    return {
        .name = "explain",
        .summary = tr("Write out the arithmetic of one cell"),
        .options = {{.name = "--cell",
                     .value = "CELL",
                     .help = tr("The cell (required)"),
                     .required = true},
                    {"--format",
                     "FORMAT",
                     tr("text (default), or latex for math mode"),
                     {"text", "latex"}},
                    {"--decimals", "N", tr("Decimals in each number (default: the scene’s)")},
                    {"--terms", "N",
                     tr("The most terms in a sum; the smallest are gathered (default 8)")}},
        .examples = {"explain --cell 'weights[Emma,Alex]'"},
        .run = explainCell,
    };
}

} // namespace attention
