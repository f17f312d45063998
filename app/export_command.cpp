#include "app/scene_options.h"
#include "core/cell_address.h"
#include "core/figure_catalog.h"
#include "core/limits.h"
#include "ui/render/lesson_export.h"

namespace attention {
namespace {

void exportOne(const Arguments &arguments) {
    ExportOptions options;
    if (const QStringList sides = arguments.text("--size").split('x'); sides.size() == 2)
        options.size = {sides[0].toInt(), sides[1].toInt()};
    options.theme = arguments.text("--theme") == "dark" ? Theme::Dark : Theme::Light;
    const ChosenScene chosen = chooseScene(arguments);
    if (arguments.has("--lesson")) {
        exportLesson(arguments.text("--output"), chosen.evaluate()->scene(), options);
        chosen.tellNotes();
        return;
    }
    View view;
    view.head = chosen.head;
    view.figure = figureNamed(chosen.scene, chosen.head, arguments.text("--figure")).name;
    if (arguments.has("--select"))
        view.selection = parseCell(chosen.scene, arguments.text("--select"), chosen.head);
    exportFigure(arguments.text("--output"), Frame(chosen.evaluate(), view), options);
    chosen.tellNotes();
}

} // namespace

Command exportCommand() {
    return {
        .name = "export",
        .summary = tr("Write a figure as PNG, SVG or PDF"),
        .options =
            {{.name = "--figure", .value = "NAME", .help = tr("The figure")},
             {"--lesson", {}, tr("The scene’s lesson as slides, in a PDF")},
             {.name = "-o,--output",
              .value = "FILE",
              .help = tr("The file to write"),
              .required = true},
             {"--size", "WxH", tr("In pixels (default 1920x1080)")},
             {"--theme", "THEME", tr("light (default) or dark"), {"light", "dark"}},
             {"--select", "CELL", tr("Outline a cell and write out its arithmetic")}},
        .examples = {"export --figure weights -o weights.svg"},
        .run = exportOne,
        .needs = Command::Offscreen,
    };
}

} // namespace attention
