#pragma once

#include "core/base/error.h"
#include "core/io/files/json_tree.h"
#include "core/io/files/json_writer.h"
#include "core/scene/scene.h"

// What the readers and writers of a scene and of its lesson share.
namespace attention {

/// Sets `target` to reader(member) if the object has the key.
template <class Target, class Reader>
void read(const JsonValue &object, const QString &key, Target &target, Reader reader) {
    if (const auto member = object.find(key))
        target = std::invoke(reader, *member);
}

/// A word that `named` knows, or refuses.
template <class Option>
Option readNamed(const JsonValue &value, Option (*named)(const QString &)) {
    const QString name = value.text();
    return value.blame([&] { return named(name); });
}

/// Each of these leaves out what is empty.
void write(JsonWriter &json, const QString &key, const QString &text);
void write(JsonWriter &json, const QString &key, const QStringList &texts);

/// A scene and a step name their options and decimals alike.
QStringList optionKeys();
StepChanges readOptions(const JsonValue &object);
void writeOptions(JsonWriter &json, const OptionChanges &options);

/// Its two keys, "stage" and "target". Whether it fits a scene is for validateGoal to say.
Goal readGoal(const JsonValue &object);
void writeGoal(JsonWriter &json, const Goal &goal);
/// The scene's "training": its settings, and its losses so far.
void readTraining(const JsonValue &object, Scene &scene);
void writeTraining(JsonWriter &json, const Scene &scene);

/// Throws an Error if the scenes' predictions together are past their limit. A few bytes of a file
/// stand for a whole vocabulary's probabilities.
void requireRoomForPredictions(const QList<SharedScene> &scenes);

ModelSizes readSizes(const JsonValue &object);
void writeSizes(JsonWriter &json, const ModelSizes &sizes);
/// A PNG or JPEG file in base 64.
QByteArray readImage(const JsonValue &value);

/// The scene's "model". It is read last, since it records whether the rest was edited.
void readModel(const JsonValue &object, Scene &scene);
void writeModel(JsonWriter &json, const Scene &scene);

/// All but the lesson. `earlier` are the file's scenes so far.
Scene readScene(const JsonValue &object, const QStringList &otherKeys,
                const QList<SharedScene> &earlier);
void writeScene(JsonWriter &json, const Scene &scene, const std::vector<const Scene *> &earlier);

Lesson readLesson(const JsonValue &object, const Scene &saved);
/// For a file of version 1, whose words had no formulas.
void keepDollarsPlain(Scene &scene);
void writeLesson(JsonWriter &json, const Scene &saved);

} // namespace attention
