#include "app/interruption.h"
#include "app/scene_options.h"
#include "ui/render/export/worksheet.h"

namespace attention {
namespace {

void writeWorksheets(const Arguments &arguments) {
    WorksheetOptions options;
    ExerciseOptions &exercise = options.exercise;
    options.paper = arguments.text("--paper") == "letter" ? Paper::Letter : Paper::A4;
    options.seed = arguments.integer("--seed", 0, std::numeric_limits<int>::max());
    options.copies = arguments.integer("--copies", 1, mostFreshScenes).value_or(1);
    exercise.decimals = arguments.integer("--decimals", 1, ExerciseOptions::mostDecimals)
                            .value_or(exercise.decimals);
    forEachValue(arguments, "--blank", [&](const QString &list) {
        for (const QString &name : list.split(','))
            exercise.blanks << stageNamed(name.trimmed());
    });
    const ChosenScene chosen = chooseScene(arguments, ModelDepth::ChosenLayer);
    for (const char *output : {"--output", "--key"})
        chosen.refuseAsOutput(arguments.text(output));
    worksheetsExport(arguments.text("--output"), arguments.text("--key"),
                     chosen.evaluate()->scene(), options)
        .run(cancelOnInterrupt());
    chosen.tellNotes();
}

} // namespace

Command worksheetCommand() {
    // clang-format off
    const QList<Option> options{
        {.name = "-o,--output", .value = "FILE", .help = tr("The PDF of exercises (required)"), .required = true},
        {.name = "--key", .value = "FILE", .help = tr("The PDF of answers and working (required)"), .required = true},
        {"--seed", "N", tr("Fresh small numbers instead of the scene’s; the same seed gives the same sheets")},
        {"--copies", "N", trn("Up to %n numbered {sheet|sheets}; more than one always have fresh numbers", mostFreshScenes)},
        {.name = "--blank", .value = "STAGES", .help = tr("What to fill in, such as scores,weights; every computed stage by default"), .repeatable = true},
        {"--decimals", "N", tr("What each step is rounded to, 1 to %1 (default 2)").arg(ExerciseOptions::mostDecimals)},
        {"--paper", {}, tr("The paper size; a4 by default"), {"a4", "letter"}}};
    // clang-format on
    return {
        .name = "worksheet",
        .summary = tr("Write exercises to do by hand, and their answer key"),
        .options = options,
        .examples = {"worksheet --seed 7 --copies 30 -o sheets.pdf --key answers.pdf",
                     "worksheet --blank weights,output -o dinner.pdf --key dinner-key.pdf"},
        .run = writeWorksheets,
        .needs = Command::Offscreen,
    };
}

} // namespace attention
