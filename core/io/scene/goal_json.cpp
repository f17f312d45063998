#include "core/base/error.h"
#include "core/io/scene/scene_json.h"
#include "core/scene/option_names.h"
#include "core/scene/stage.h"

namespace attention {
namespace {

Stage readStage(const JsonValue &value) {
    return readNamed(value, stageNamed);
}

} // namespace

Goal readGoal(const JsonValue &object) {
    object.allowKeys({"stage", "target"});
    return {readStage(object.require("stage")), object.require("target").matrix()};
}

void writeGoal(JsonWriter &json, const Goal &goal) {
    json.key("stage").text(stageInfo(goal.stage).name);
    json.key("target").matrix(goal.target);
}

void readTraining(const JsonValue &object, Scene &scene) {
    object.allowKeys({"optimizer", "rate", "steps", "learn", "taken", "losses"});
    Training &training = scene.training;
    if (const auto name = object.find("optimizer"))
        training.optimizer = readNamed(*name, optimizerNamed);
    read(object, "rate", training.rate, &JsonValue::number);
    if (const auto steps = object.find("steps"))
        training.steps = steps->integer(1, Training::mostSteps);
    if (const auto stages = object.find("learn"))
        for (const JsonValue &stage : stages->items())
            training.learning << readStage(stage);
    if (!object.find("taken") && !object.find("losses"))
        return;
    LossCurve &curve = scene.lossCurve;
    curve.steps = object.require("taken").integer(1, 1000 * Training::mostSteps);
    const JsonValue losses = object.require("losses");
    for (const JsonValue &loss : losses.items())
        curve.losses << loss.number();
    if (const int needed = (curve.steps - 1) / curve.stride() + 1; curve.losses.size() != needed)
        losses.refuse(trn("needs %n {number|numbers} for the steps taken", needed));
}

void writeTraining(JsonWriter &json, const Scene &scene) {
    const Training &training = scene.training;
    const LossCurve &curve = scene.lossCurve;
    if (training == Training() && curve.steps == 0)
        return;
    json.key("training").object([&] {
        json.key("optimizer").text(nameOf(training.optimizer));
        json.key("rate").number(training.rate);
        json.key("steps").number(training.steps);
        QStringList names;
        for (const Stage stage : training.learning)
            names << stageInfo(stage).name;
        write(json, "learn", names);
        if (curve.steps == 0)
            return;
        json.key("taken").number(curve.steps);
        json.key("losses").row(Matrix::generate(1, int(curve.losses.size()),
                                                [&](int, int at) { return curve.losses[at]; }),
                               0);
    });
}

} // namespace attention
