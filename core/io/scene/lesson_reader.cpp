#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/io/files/image_header.h"
#include "core/io/scene/scene_json.h"
#include "core/lesson/challenge.h"
#include "core/scene/option_names.h"
#include "core/scene/validate.h"
#include "core/scene/wording.h"
#include "core/teach/placeholder_syntax.h"

namespace attention {
namespace {

constexpr int mostBeats = 99;

int readStepHead(const JsonValue &value) {
    return value.node().text == "removed" ? Step::removedHead : value.integer(1, limits::heads) - 1;
}

Comparison readComparison(const JsonValue &value) {
    if (value.node().text == "side-by-side")
        return Comparison::SideBySide;
    return value.flag() ? Comparison::Change : Comparison::Off;
}

// Two places on an axis, which the file counts from 1.
std::array<int, 2> readPlaces(const JsonValue &value) {
    const auto [first, second] = value.twoNumbers();
    return {first.integer(1, limits::tokens) - 1, second.integer(1, limits::tokens) - 1};
}

Pooling readPooling(const JsonValue &object) {
    object.allowKeys({"mean_of_heads", "words", "without_first", "without_markers", "rescale"});
    Pooling pooling;
    read(object, "mean_of_heads", pooling.meanOfHeads, &JsonValue::flag);
    read(object, "words", pooling.wholeWords, &JsonValue::flag);
    read(object, "without_first", pooling.withoutFirst, &JsonValue::flag);
    read(object, "without_markers", pooling.withoutMarkers, &JsonValue::flag);
    read(object, "rescale", pooling.rescales, &JsonValue::flag);
    return pooling;
}

Sampling readSampling(const JsonValue &object) {
    constexpr int most = std::numeric_limits<int>::max();
    object.allowKeys({"temperature", "top_k", "top_p", "seed"});
    Sampling sampling;
    read(object, "temperature", sampling.temperature, [](const JsonValue &value) {
        if (value.number() < 0)
            value.refuse(tr("expected a number from 0 up"));
        return value.number();
    });
    read(object, "top_p", sampling.topP, [](const JsonValue &value) {
        if (value.number() <= 0 || value.number() > 1)
            value.refuse(tr("expected a number above 0 and up to 1"));
        return value.number();
    });
    if (const auto count = object.find("top_k"))
        sampling.topK = count->integer(1, most);
    if (const auto seed = object.find("seed"))
        sampling.seed = seed->integer(0, most);
    return sampling;
}

Framing readFraming(const JsonValue &step) {
    Framing framing;
    read(step, "plane", framing.planeAxes, readPlaces);
    read(step, "queries_in_columns", framing.queriesInColumns, &JsonValue::flag);
    read(step, "sizes", framing.sizes, readSizes);
    read(step, "pooling", framing.pooling, readPooling);
    read(step, "sampling", framing.sampling, readSampling);
    if (const auto line = step.find("first_line"))
        framing.firstLine = line->integer(1, limits::tokens) - 1;
    if (const auto zoom = step.find("zoom")) {
        zoom->allowKeys(axisKeys());
        for (const JsonValue &member : zoom->members()) {
            const auto [first, last] = readPlaces(member);
            if (last < first)
                member.refuse(tr("must be [first, last]"));
            framing.zoom[Axis(axisKeys().indexOf(member.node().key))] = {first, last - first + 1};
        }
    }
    return framing;
}

// Whether it suits its scene is for lessonProblems to say, so that a broken one can be repaired.
Challenge readChallenge(const JsonValue &object) {
    if (const auto count = object.find("count")) {
        object.allowKeys({"count"});
        if (!countNames().contains(count->text()))
            count->refuse(offerChoices(count->text(), countNames()));
        return {.count = count->text()};
    }
    object.allowKeys({"goal", "tolerance", "movable", "range", "count"});
    Challenge challenge{.goal = readGoal(object.require("goal"))};
    read(object, "tolerance", challenge.tolerance, &JsonValue::number);
    read(object, "movable", challenge.movable, &JsonValue::texts);
    if (const auto range = object.find("range")) {
        const auto [lowest, highest] = range->twoNumbers();
        challenge.lowest = lowest.number();
        challenge.highest = highest.number();
    }
    return challenge;
}

// `scenes` are the file's own, which is number 0, and then those of its lesson.
Step readStep(const JsonValue &object, const QList<SharedScene> &scenes) {
    object.allowKeys(QStringList{"title",         "caption",    "answer",
                                 "notes",         "scene",      "page",
                                 "head",          "select",     "select_at_reveal",
                                 "follow",        "slider",     "hide",
                                 "cover",         "compare",    "against",
                                 "plane",         "first_line", "sizes",
                                 "pooling",       "sampling",   "zoom",
                                 "set",           "order",      "trained",
                                 "rate",          "motion",     "points",
                                 "reveal_points", "image",      "image_text",
                                 "challenge",     "hint",       "queries_in_columns"} +
                     optionKeys());
    Step step{.changes = readOptions(object), .framing = readFraming(object)};
    const auto readSceneNumber = [&](const JsonValue &value) {
        if (scenes.size() == 1)
            value.refuse(tr("the lesson has no \"scenes\""));
        return scenes[value.integer(1, int(scenes.size()) - 1)];
    };
    read(object, "scene", step.scene, readSceneNumber);
    read(object, "against", step.against, readSceneNumber);
    read(object, "title", step.title, &JsonValue::text);
    read(object, "caption", step.caption, &JsonValue::text);
    read(object, "answer", step.answer, &JsonValue::text);
    read(object, "challenge", step.challenge, readChallenge);
    read(object, "hint", step.hint, &JsonValue::text);
    read(object, "notes", step.notes, &JsonValue::text);
    if (const auto points = object.find("points"))
        step.points = points->texts().join('\n');
    read(object, "reveal_points", step.revealsPoints, &JsonValue::flag);
    read(object, "image", step.image, readImage);
    read(object, "image_text", step.imageText, &JsonValue::text);
    read(object, "page", step.page, &JsonValue::text);
    read(object, "head", step.head, readStepHead);
    read(object, "select", step.select, &JsonValue::text);
    read(object, "follow", step.follow, &JsonValue::text);
    read(object, "slider", step.slider, &JsonValue::text);
    read(object, "hide", step.hide, &JsonValue::texts);
    read(object, "cover", step.cover, &JsonValue::texts);
    read(object, "compare", step.comparison, readComparison);
    read(object, "select_at_reveal", step.selectsAtReveal, &JsonValue::flag);
    read(object, "order", step.changes.order, &JsonValue::texts);
    if (const auto steps = object.find("trained"))
        step.changes.trained = steps->integer(0, Training::mostSteps);
    read(object, "rate", step.changes.rate, &JsonValue::number);
    if (const auto stops = object.find("motion"))
        for (const JsonValue &stop : stops->items())
            step.motion << stop.integer(step.motion.isEmpty() ? 0 : step.motion.last(), mostBeats);
    if (const auto values = object.find("set"))
        for (const JsonValue &member : values->members())
            step.changes.values.append({member.node().key, member.number()});
    return step;
}

} // namespace

ModelSizes readSizes(const JsonValue &object) {
    QMap<QString, double> given;
    for (const JsonValue &member : object.members())
        given.insert(member.node().key, member.number());
    return object.blame([&] { return sizesFrom(given); });
}

QByteArray readImage(const JsonValue &value) {
    const auto file = QByteArray::fromBase64Encoding(value.text().toLatin1(),
                                                     QByteArray::AbortOnBase64DecodingErrors);
    if (!file)
        value.refuse(tr("expected a PNG or JPEG file in base 64"));
    const QSize size = value.blame([&] { return readImageHeader(*file).size; });
    if (std::max(size.width(), size.height()) > Step::longestImageSide)
        value.refuse(tr("the picture has %1×%2 pixels, and the limit is %3 a side")
                         .arg(size.width())
                         .arg(size.height())
                         .arg(Step::longestImageSide));
    return *file;
}

Lesson readLesson(const JsonValue &object, const Scene &saved) {
    object.allowKeys({"title", "steps", "scenes"});
    QList<SharedScene> scenes{SharedScene(saved)};
    if (const auto list = object.find("scenes"))
        for (const JsonValue &item : list->items()) {
            scenes << SharedScene(readScene(item, {"weights_of"}, scenes));
            item.blame([&] {
                validateScene(*scenes.last());
                requireRoomForPredictions(scenes);
            });
        }
    Lesson lesson;
    read(object, "title", lesson.title, &JsonValue::text);
    if (const auto steps = object.find("steps"))
        for (const JsonValue &step : steps->items())
            lesson.steps << readStep(step, scenes);
    return lesson;
}

void keepDollarsPlain(Scene &scene) {
    for (Step &step : scene.lesson.steps)
        for (const auto &[key, words] : stepWords)
            step.*words = withDollarsEscaped(step.*words);
    for (const QString &key : proseKeys())
        if (scene.story.contains(key))
            scene.story[key] = withDollarsEscaped(scene.story[key]);
}

} // namespace attention
