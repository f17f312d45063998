#include "app/console.h"
#include "app/scene_options.h"
#include "core/base/latex_text.h"
#include "core/base/limits.h"
#include "core/graph/cell_address.h"
#include "core/teach/explain.h"
#include "core/teach/pooled_weights.h"

namespace attention {
namespace {

void explainCell(const Arguments &arguments) {
    const auto decimals = arguments.integer("--decimals", 0, limits::decimals);
    const int terms = arguments.integer("--terms", 2, limits::features).value_or(8);
    ChosenScene chosen = chooseScene(arguments, ModelDepth::ChosenLayer, PoolingUse::InView);
    const SnapshotPtr whole = chosen.evaluate();
    const Pooling pooling = chosen.pooling;
    chosen.pool();
    View view;
    view.decimals = decimals.value_or(chosen.scene.decimals);
    view.head = chosen.head;
    Cell cell = parseCell(chosen.scene, arguments.text("--cell"), chosen.head);
    if (pooling != Pooling()) { // It is explained as the sentence shows it, from its first tokens.
        const PooledWeights pooled(*whole, cell.head, pooling);
        view.figure = "sentence";
        view.head = cell.head;
        view.framing.pooling = pooling;
        cell = cell.at(pooled.queries()[cell.row].tokens.first,
                       pooled.keys()[cell.column].tokens.first);
    }
    const Explanation explanation = explain(Frame(whole, view), cell, terms);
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
