#include "core/io/scene/examples.h"

#include "core/base/error.h"
#include "core/base/languages.h"
#include "core/base/messages.h"
#include "core/io/files/files.h"
#include "core/io/scene/scene_file.h"
#include "core/io/scene/translated_scene.h"

#include <QFile>
#include <QMutex>
#include <QRegularExpression>

namespace attention {
namespace {

struct Example {
    const char *name;
    const char *summary;
    const char *opensPart = nullptr; // The title of the course's part that begins with it.
};

// clang-format off
constexpr Example examples[] = {
    {"dinner", QT_TR_NOOP("Three friends decide where to eat: all of attention, step by step"),
     QT_TR_NOOP("Lecture 1: What attention does")},
    {"misconceptions", QT_TR_NOOP("Common mistakes, each with a question and a demonstration")},
    {"why-scale", QT_TR_NOOP("Why scores are divided by the square root of the key width")},
    {"sentence", QT_TR_NOOP("From people to words: context tells one “bank” from another")},
    {"restaurants", QT_TR_NOOP("Cross-attention: people ask, restaurants answer"),
     QT_TR_NOOP("Lecture 2: Masks, heads and word order")},
    {"causal", QT_TR_NOOP("A causal mask: nobody hears those who speak later")},
    {"two-heads", QT_TR_NOOP("Two heads pick different friends, and their outputs are mixed")},
    {"word-order", QT_TR_NOOP("Why attention needs positions to tell word order")},
    {"block", QT_TR_NOOP("Attention and a feed-forward step each add to a stream"),
     QT_TR_NOOP("Lecture 3: The transformer, and how it learns")},
    {"learning", QT_TR_NOOP("Set a goal, and watch attention learn it")},
    {"tiny-gpt", QT_TR_NOOP("A whole language model learns twelve sentences, and then writes")},
    {"rope", QT_TR_NOOP("Rotary positions: everyone changes seats, and the scores stay"),
     QT_TR_NOOP("Going further, and homework")},
    {"kv-cache", QT_TR_NOOP("The KV cache, shared keys, a sliding window and the cost")},
    {"challenges", QT_TR_NOOP("Eight challenges that mark themselves: copy, average, repair and count")},
    {"real-model", QT_TR_NOOP("One layer of a pretrained transformer"),
     QT_TR_NOOP("Real models")},
    {"translation", QT_TR_NOOP("T5 translates a sentence, and the lines between the two texts cross")},
    {"picture", QT_TR_NOOP("DINOv2 looks at a table, and each patch finds similar ones")},
};
// clang-format on

QString pathOf(const QString &name) {
    return ":/examples/" + name + ".json";
}

// Parsing the examples for their titles would take a tenth of the program's start.
QString englishTitle(const QString &name) {
    static const QRegularExpression firstTitle(R"re("title": "([^"]*)")re");
    static QBasicMutex mutex;
    static QHash<QString, QString> titles;
    const QMutexLocker lock(&mutex);
    if (QFile file(pathOf(name)); !titles.contains(name) && file.open(QIODevice::ReadOnly))
        titles[name] = firstTitle.match(QString::fromUtf8(file.read(300))).captured(1);
    return titles.value(name);
}

// As a shared page has it.
Scene withoutNotes(Scene scene) {
    for (Step &step : scene.lesson.steps)
        step.notes.clear();
    return scene;
}

} // namespace

QList<CoursePart> course() {
    QList<CoursePart> parts;
    for (const Example &example : examples) {
        if (example.opensPart)
            parts << CoursePart{tr(example.opensPart), {}};
        if (QFile::exists(pathOf(example.name)))
            parts.last().examples << example.name;
    }
    return parts;
}

QStringList exampleNames() {
    QStringList names;
    for (const CoursePart &part : course())
        names += part.examples;
    return names;
}

QString exampleTitle(const QString &name) {
    return storyTextIn(currentLanguage(), englishTitle(name));
}

QString exampleSummary(const QString &name) {
    for (const Example &example : examples)
        if (name == QLatin1String(example.name))
            return tr(example.summary);
    return {};
}

Scene loadExample(const QString &name, const QString &language) {
    const QStringList names = exampleNames();
    if (!names.contains(name))
        throw Error(tr("there is no example %1; the examples are %2")
                        .arg(quotedName(name), joinList(names)));
    return translatedScene(readSceneFile(pathOf(name)),
                           language.isEmpty() ? currentLanguage() : language);
}

QString exampleTitled(const QString &title) {
    for (const QString &name : exampleNames())
        for (const QString &code : languageCodes())
            if (storyTextIn(code, englishTitle(name)) == title)
                return name;
    return {};
}

QString exampleAfter(const Scene &scene) {
    const QStringList names = exampleNames();
    const qsizetype place = names.indexOf(exampleTitled(scene.title));
    return place < 0 ? QString() : names.value(place + 1);
}

QString exampleNameOf(const Scene &scene) {
    QString name = exampleTitled(scene.title);
    if (name.isEmpty())
        return name;
    const Scene example = loadExample(name, english);
    for (const QString &code : languageCodes())
        if (translatedScene(example, code) == scene)
            return name;
    return {};
}

SceneTranslator exampleTranslator(const Scene &scene, const QString &language) {
    const QString name = exampleTitled(scene.title);
    if (name.isEmpty())
        return std::identity();
    const Scene example = loadExample(name, english);
    for (const QString &code : languageCodes()) {
        const Scene told = translatedScene(example, code);
        const bool hasNotes = haveSameWords(scene, told);
        if (!hasNotes && !haveSameWords(scene, withoutNotes(told)))
            continue;
        const Scene wanted = translatedScene(example, language);
        return [scene, wanted = hasNotes ? wanted : withoutNotes(wanted)](const Scene &any) {
            return haveSameWords(any, scene) ? withWordsOf(wanted, any) : any;
        };
    }
    return std::identity();
}

QString englishLabel(const QString &label) {
    const QString code = currentLanguage();
    if (code == english)
        return label;
    // A catalogue cannot be read backwards.
    static const QHash<QString, QHash<QString, QString>> sources = [] {
        QHash<QString, QHash<QString, QString>> all;
        for (const QString &name : exampleNames())
            for (const QString &source : translatableLabels(loadExample(name, english)))
                for (const QString &each : languageCodes())
                    all[each].insert(storyLabelIn(each, source).toCaseFolded(), source);
        return all;
    }();
    return sources.value(code).value(label.toCaseFolded(), label);
}

} // namespace attention
