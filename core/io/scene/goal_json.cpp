#include "core/base/error.h"
#include "core/io/scene/scene_json.h"
#include "core/scene/option_names.h"
#include "core/scene/stage.h"

namespace attention {
namespace {

Stage readStage(const JsonValue &value) {
    return readNamed(value, stageNamed);
}

void readSettings(const JsonValue &object, Training &training) {
    if (const auto name = object.find("optimizer"))
        training.optimizer = readNamed(*name, optimizerNamed);
    read(object, "rate", training.rate, &JsonValue::number);
    if (const auto steps = object.find("steps"))
        training.steps = steps->integer(1, Training::mostSteps);
    if (const auto stages = object.find("learn"))
        for (const JsonValue &stage : stages->items())
            training.learning << readStage(stage);
}

LossCurve readCurve(const JsonValue &object) {
    LossCurve curve;
    if (!object.find("taken") && !object.find("losses"))
        return curve;
    curve.steps = object.require("taken").integer(1, 1000 * Training::mostSteps);
    const JsonValue losses = object.require("losses");
    for (const JsonValue &loss : losses.items())
        curve.losses << loss.number();
    if (const int needed = (curve.steps - 1) / curve.stride() + 1; curve.losses.size() != needed)
        losses.refuse(trn("needs %n {number|numbers} for the steps taken", needed));
    return curve;
}

RunStart readStart(const JsonValue &object, int taken) {
    object.allowKeys({"optimizer", "rate", "steps", "learn", "taken", "losses", "loss", "values"});
    const LossCurve curve = readCurve(object);
    RunStart start{{}, curve.steps, curve.losses, object.require("loss").number(), {}};
    readSettings(object, start.training);
    if (start.training.rate <= 0)
        object.require("rate").refuse(tr("must be a positive number"));
    if (start.steps >= taken)
        object.refuse(tr("must lie before the last step taken"));
    const JsonValue values = object.require("values");
    for (const JsonValue &input : values.items()) {
        input.allowKeys({"weights"});
        start.values << input.require("weights").matrix();
    }
    return start;
}

void writeRun(JsonWriter &json, const Training &training, int taken, const QList<double> &losses) {
    json.key("optimizer").text(nameOf(training.optimizer));
    json.key("rate").number(training.rate);
    json.key("steps").number(training.steps);
    QStringList names;
    for (const Stage stage : training.learning)
        names << stageInfo(stage).name;
    write(json, "learn", names);
    if (taken == 0)
        return;
    json.key("taken").number(taken);
    json.key("losses").numbers(losses);
}

} // namespace

Goal readGoal(const JsonValue &object) {
    object.allowKeys({"stage", "target"});
    return {readStage(object.require("stage")), object.require("target").matrixWithGaps()};
}

void writeGoal(JsonWriter &json, const Goal &goal) {
    json.key("stage").text(stageInfo(goal.stage).name);
    json.key("target").matrix(goal.target);
}

void readTraining(const JsonValue &object, Scene &scene) {
    object.allowKeys({"optimizer", "rate", "steps", "learn", "taken", "losses", "from"});
    readSettings(object, scene.training);
    scene.lossCurve = readCurve(object);
    if (const auto from = object.find("from"))
        scene.lossCurve.start = readStart(*from, scene.lossCurve.steps);
}

void writeTraining(JsonWriter &json, const Scene &scene) {
    const LossCurve &curve = scene.lossCurve;
    if (scene.training == Training() && curve.steps == 0)
        return;
    json.key("training").object([&] {
        writeRun(json, scene.training, curve.steps, curve.losses);
        if (!curve.start)
            return;
        const RunStart &start = *curve.start;
        json.key("from").object([&] {
            writeRun(json, start.training, start.steps, start.losses);
            json.key("loss").number(start.loss);
            json.key("values").list([&] {
                for (const Matrix &values : start.values)
                    json.item().object([&] { json.key("weights").matrix(values); });
            });
        });
    });
}

} // namespace attention
