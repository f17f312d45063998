#include "core/io/scene/scene_json.h"
#include "core/scene/option_names.h"
#include "core/scene/validate.h"

namespace attention {
namespace {

void writePooling(JsonWriter &json, const Pooling &pooling) {
    for (const auto &[key, isOn] : {std::pair("mean_of_heads", pooling.meanOfHeads),
                                    {"words", pooling.wholeWords},
                                    {"without_first", pooling.withoutFirst},
                                    {"without_markers", pooling.withoutMarkers}})
        if (isOn)
            json.key(key).flag(true);
    if (!pooling.rescales)
        json.key("rescale").flag(false);
}

void writeSampling(JsonWriter &json, const Sampling &sampling) {
    if (sampling.temperature)
        json.key("temperature").number(*sampling.temperature);
    if (sampling.topK)
        json.key("top_k").number(*sampling.topK);
    if (sampling.topP)
        json.key("top_p").number(*sampling.topP);
    if (sampling.seed != Sampling().seed)
        json.key("seed").number(sampling.seed);
}

void writeFraming(JsonWriter &json, const Framing &framing) {
    if (const auto [x, y] = framing.planeAxes; framing.planeAxes != Framing().planeAxes)
        json.key("plane").integers({x + 1, y + 1});
    if (framing.queriesInColumns)
        json.key("queries_in_columns").flag(true);
    if (framing.firstLine != 0)
        json.key("first_line").number(framing.firstLine + 1);
    if (framing.sizes)
        writeSizes(json.key("sizes"), *framing.sizes);
    if (framing.pooling != Pooling())
        json.key("pooling").object([&] { writePooling(json, framing.pooling); });
    if (framing.sampling != Sampling())
        json.key("sampling").object([&] { writeSampling(json, framing.sampling); });
    if (!framing.zoom.isEmpty())
        json.key("zoom").object([&] {
            for (const auto &[axis, span] : framing.zoom.asKeyValueRange())
                json.key(axisKeys().at(int(axis))).integers({span.first + 1, span.end()});
        });
}

void writeChallenge(JsonWriter &json, const Challenge &challenge) {
    if (!challenge.count.isEmpty()) {
        json.key("count").text(challenge.count);
        return;
    }
    json.key("goal").object([&] { writeGoal(json, challenge.goal); });
    json.key("tolerance").number(challenge.tolerance);
    write(json, "movable", challenge.movable);
    json.key("range").numbers({challenge.lowest, challenge.highest});
}

void writeStep(JsonWriter &json, const Step &step, const QList<SharedScene> &scenes) {
    write(json, "title", step.title);
    write(json, "caption", step.caption);
    write(json, "answer", step.answer);
    write(json, "hint", step.hint);
    write(json, "notes", step.notes);
    if (!step.points.isEmpty())
        write(json, "points", step.points.split('\n'));
    if (step.revealsPoints)
        json.key("reveal_points").flag(true);
    write(json, "image_text", step.imageText);
    write(json, "image", QString::fromLatin1(step.image.toBase64()));
    if (step.scene)
        json.key("scene").number(double(scenes.indexOf(step.scene) + 1));
    if (step.page != Step().page)
        json.key("page").text(step.page);
    if (step.head == Step::removedHead)
        json.key("head").text("removed");
    else if (step.head != 0)
        json.key("head").number(step.head + 1);
    write(json, "select", step.select);
    write(json, "follow", step.follow);
    write(json, "slider", step.slider);
    write(json, "hide", step.hide);
    write(json, "cover", step.cover);
    if (!step.motion.isEmpty())
        json.key("motion").integers(step.motion);
    if (step.selectsAtReveal)
        json.key("select_at_reveal").flag(true);
    if (step.comparison == Comparison::Change)
        json.key("compare").flag(true);
    if (step.comparison == Comparison::SideBySide)
        json.key("compare").text("side-by-side");
    if (step.against)
        json.key("against").number(double(scenes.indexOf(step.against) + 1));
    writeFraming(json, step.framing);
    if (!step.changes.values.isEmpty())
        json.key("set").object([&] {
            for (const auto &[address, value] : step.changes.values)
                json.key(address).number(value);
        });
    writeOptions(json, step.changes.options);
    if (step.changes.decimals)
        json.key("decimals").number(*step.changes.decimals);
    write(json, "order", step.changes.order);
    if (const std::optional<Challenge> &challenge = step.challenge)
        json.key("challenge").object([&] { writeChallenge(json, *challenge); });
    if (step.changes.trained > 0)
        json.key("trained").number(step.changes.trained);
    if (step.changes.rate)
        json.key("rate").number(*step.changes.rate);
}

} // namespace

void writeSizes(JsonWriter &json, const ModelSizes &sizes) {
    json.object([&] {
        for (const SizeField &field : sizeFields())
            json.key(field.name).number(sizes.*field.value);
    });
}

void writeLesson(JsonWriter &json, const Scene &saved) {
    QList<SharedScene> scenes;
    for (const Step &step : saved.lesson.steps)
        for (const SharedScene &scene : {step.scene, step.against})
            if (scene && !scenes.contains(scene))
                scenes << scene;
    requireRoomForPredictions(scenes + QList{SharedScene(saved)});

    write(json, "title", saved.lesson.title);
    json.key("steps").list([&] {
        for (const Step &step : saved.lesson.steps)
            json.item().object([&] { writeStep(json, step, scenes); });
    });
    if (!scenes.isEmpty())
        json.key("scenes").list([&] {
            std::vector<const Scene *> earlier{&saved};
            for (const SharedScene &scene : std::as_const(scenes)) {
                validateScene(*scene);
                json.item().object([&] { writeScene(json, *scene, earlier); });
                earlier.push_back(&*scene);
            }
        });
}

} // namespace attention
