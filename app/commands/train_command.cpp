#include "app/console.h"
#include "app/interruption.h"
#include "app/scene_options.h"
#include "core/base/number_format.h"
#include "core/graph/training.h"
#include "core/io/scene/scene_file.h"
#include "core/model/layer_scene.h"
#include "core/scene/option_names.h"

namespace attention {
namespace {

void chooseTraining(const Arguments &arguments, Scene &scene) {
    Training &training = scene.training;
    forEachValue(arguments, "--optimizer", [&](const QString &name) {
        if (const auto chosen = optimizerNamed(name); chosen != training.optimizer)
            training = {chosen, usualRate(chosen), training.steps, training.learning};
    });
    training.rate = arguments
                        .number("--rate", tr("%1: %2 is not a positive number"),
                                [](double rate) { return rate > 0; })
                        .value_or(training.rate);
    forEachValue(arguments, "--learn", [&](const QString &names) {
        training.learning.clear();
        for (const QString &name : names.split(',')) {
            const Stage stage = stageNamed(name.trimmed());
            bool isKept = false;
            for (int head = 0; head < scene.headCount(); ++head)
                isKept = isKept || Cell(stage, head).isInputOf(scene);
            if (!isKept || stage == Stage::Weights)
                throw Error(tr("%1 is not an input of this scene that can learn")
                                .arg(stageInfo(stage).name));
            training.learning << stage;
        }
    });
}

void train(const Arguments &arguments) {
    const auto steps = arguments.integer("--steps", 0, Training::mostSteps);
    ChosenScene chosen = chooseScene(arguments);
    const QString path = arguments.text("--output");
    refuseToReplace(chosen.inputs, path);
    chooseTraining(arguments, chosen.scene);
    chosen.evaluate();

    Trainer trainer(chosen.scene);
    const double before = trainer.loss();
    const int most = steps.value_or(
        std::min(chosen.scene.training.steps, std::max(100, mostStepsAtOnce(chosen.scene))));
    int taken = 0;
    for (; taken < most && (steps || !trainer.hasArrived()); ++taken)
        if (!trainer.step() || trainer.hasDiverged())
            throw Error(
                tr("training diverged at step %1; try a smaller --rate than %2")
                    .arg(QString::number(taken + 1), formatTyped(chosen.scene.training.rate)));
    if (trainer.loss() > before && !trainer.hasArrived())
        chosen.notes << tr("the loss has risen; try a smaller --rate than %1")
                            .arg(formatTyped(chosen.scene.training.rate));
    chosen.scene = trainer.scene();
    const Scene scene = chosen.toKeep();
    holdInterruptions();
    writeSceneFile(path, portableScene(scene));
    if (const QString loss = lossInSaving(scene); !loss.isEmpty())
        chosen.notes << loss;
    writeOutput((trn("Loss %1 → %2 in %n {step|steps}", taken)
                     .arg(formatShown(before, 6), formatShown(trainer.loss(), 6)) +
                 '\n')
                    .toUtf8());
    chosen.tellNotes();
}

} // namespace

Command trainCommand() {
    return {
        .name = "train",
        .summary = tr("Train the scene on its goal or text, and write the result"),
        .options = {{"--steps", "N", tr("Take just so many steps, even if the goal is met sooner")},
                    {"--rate", "R", tr("The learning rate, in place of the scene’s")},
                    {.name = "--optimizer",
                     .help = tr("Plain descent, Adam, or Adam with slow queries and keys"),
                     .choices = {"sgd", "adam", "paced"}},
                    {"--learn", "STAGES",
                     tr("The inputs that move, such as w_q,w_k; by default every weight and bias")},
                    {.name = "-o,--output",
                     .value = "FILE.json",
                     .help = tr("The file to write (required)"),
                     .required = true}},
        .examples = {"train --example learning -o learned.json",
                     "train --example learning --learn w_k --steps 50 -o keys.json"},
        .run = train,
    };
}

} // namespace attention
