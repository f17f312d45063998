#include "core/io/homework/answers_file.h"

#include "core/base/error.h"
#include "core/io/files/parse_file.h"
#include "core/io/files/text_reader.h"
#include "core/io/scene/scene_json.h"
#include "core/scene/inputs.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace attention {
namespace {

constexpr const char *formatName = "attention-table-answers";
constexpr int formatVersion = 1;

void requireSize(qint64 bytes) {
    if (bytes > Answers::mostBytes)
        throw Error(tr("an answers file has at most %1 MB").arg(Answers::mostBytes >> 20));
}

} // namespace

QString challengeId(const PosedChallenge &challenge) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const Scene &scene = challenge.start();
    JsonWriter json([&](const QByteArray &text) { hash.addData(text); });
    json.object([&] {
        if (challenge.isCount())
            json.key(challenge.rules().count).number(challenge.count());
        writeOptions(json, optionChanges(Options(), scene.options));
        for (const Cell &input : challenge.isCount() ? QList<Cell>() : inputsOf(scene))
            json.key(placeOf(input)).matrix(*inputMatrix(scene, input));
        for (const auto &[cell, value] : challenge.targets())
            json.key(placeOf(cell)).number(value);
        QStringList movable;
        for (const Cell &cell : challenge.movable())
            movable << placeOf(cell);
        movable.sort();
        json.key("movable").texts(movable);
    });
    return QString::fromLatin1(hash.result().first(8).toHex());
}

Answers parseAnswers(const QByteArray &json) {
    requireSize(json.size());
    // For an essay or a photograph, the first fault in its JSON would explain nothing.
    const JsonNode tree = QTextStream(json).readAll().contains(formatName)
                              ? parseJsonTree(TextReader(json).readAll().toUtf8())
                              : JsonNode();
    const JsonValue root(tree);
    const auto format = tree.kind == JsonNode::Object ? root.find("format") : std::nullopt;
    if (!format || format->node().text != formatName)
        throw Error(tr("this is no answers file; those come from Save answers in a lesson"));
    if (const JsonValue version = root.require("version"); version.number() != formatVersion)
        version.refuse(tr("this program reads version %1").arg(formatVersion));
    root.allowKeys({"format", "version", "name", "lesson", "answers"});
    const JsonValue name = root.require("name");
    Answers answers{.name = name.text().trimmed()};
    if (answers.name.isEmpty() || answers.name.size() > Answers::longestName)
        name.refuse(tr("must have from 1 to %1 characters").arg(Answers::longestName));
    read(root, "lesson", answers.lesson, &JsonValue::text);
    for (const JsonValue &challenge : root.require("answers").members()) {
        Attempt &attempt = answers.attempts[challenge.node().key];
        for (const JsonValue &value : challenge.members())
            attempt.insert(value.node().key, value.number());
    }
    return answers;
}

QByteArray serialiseAnswers(const Answers &answers) {
    QByteArray text;
    JsonWriter json([&](const QByteArray &more) { text += more; });
    json.object([&] {
        json.key("format").text(formatName);
        json.key("version").number(formatVersion);
        json.key("name").text(answers.name);
        write(json, "lesson", answers.lesson);
        json.key("answers").object([&] {
            for (const QString &id : answers.attempts.keys())
                json.key(id).object([&] {
                    for (const auto &[place, value] : answers.attempts[id].toStdMap())
                        json.key(place).number(value);
                });
        });
    });
    return text;
}

Answers readAnswersFile(const QString &path) {
    within(path, [&] { requireSize(QFileInfo(path).size()); });
    return parseFile(path, parseAnswers);
}

} // namespace attention
