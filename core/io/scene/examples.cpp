#include "core/io/scene/examples.h"

#include "core/base/error.h"
#include "core/base/languages.h"
#include "core/base/messages.h"
#include "core/io/scene/scene_file.h"
#include "core/io/scene/translated_scene.h"

#include <QFile>

namespace attention {
namespace {

struct Example {
    const char *name;
    const char *summary;
};

// clang-format off
constexpr Example examples[] = {
    {"dinner", QT_TR_NOOP("Three friends decide where to eat: all of attention, step by step")},
    {"misconceptions", QT_TR_NOOP("Six things people get wrong, each with a demonstration")},
    {"challenges", QT_TR_NOOP("Eight challenges that mark themselves: copy, average, mend and count")},
    {"restaurants", QT_TR_NOOP("Cross-attention: people ask, restaurants answer")},
    {"causal", QT_TR_NOOP("A causal mask: nobody hears those who speak later")},
    {"two-heads", QT_TR_NOOP("Two heads pick different friends, and their outputs are mixed")},
    {"sentence", QT_TR_NOOP("From people to words: context tells one “bank” from another")},
    {"word-order", QT_TR_NOOP("Why attention needs positions to tell word order")},
    {"why-scale", QT_TR_NOOP("Why scores are divided by the square root of the key width")},
    {"block", QT_TR_NOOP("The whole layer: attention and a feed-forward step each add to a stream")},
    {"rope", QT_TR_NOOP("Rotary positions: everyone changes seats, and the scores stay")},
    {"kv-cache", QT_TR_NOOP("Guests arrive one at a time: the cache, shared keys, a window and the cost")},
    {"learning", QT_TR_NOOP("Where the weights come from: set a goal, and watch attention learn it")},
    {"tiny-gpt", QT_TR_NOOP("A whole language model learns twelve sentences, and then writes")},
    {"real-model", QT_TR_NOOP("One layer of a pretrained transformer")},
    {"translation", QT_TR_NOOP("T5 translates a sentence, and the lines between the two texts cross")},
    {"picture", QT_TR_NOOP("DINOv2 looks at a table, and each patch finds its kin")},
};
// clang-format on

QString pathOf(const QString &name) {
    return ":/examples/" + name + ".json";
}

// As a shared page has it.
Scene withoutNotes(Scene scene) {
    for (Step &step : scene.lesson.steps)
        step.notes.clear();
    return scene;
}

} // namespace

QStringList exampleNames() {
    QStringList names;
    for (const Example &example : examples)
        if (QFile::exists(pathOf(example.name)))
            names << example.name;
    return names;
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

QString exampleNameOf(const Scene &scene) {
    for (const QString &name : exampleNames()) {
        const Scene example = loadExample(name, english);
        for (const QString &code : languageCodes())
            if (storyTextIn(code, example.title) == scene.title &&
                translatedScene(example, code) == scene)
                return name;
    }
    return {};
}

SceneTranslator exampleTranslator(const Scene &scene, const QString &language) {
    for (const QString &name : exampleNames()) {
        const Scene example = loadExample(name, english);
        for (const QString &code : languageCodes()) {
            if (storyTextIn(code, example.title) != scene.title)
                continue;
            const Scene told = translatedScene(example, code);
            const bool hasNotes = haveSameWords(scene, told);
            if (!hasNotes && !haveSameWords(scene, withoutNotes(told)))
                continue;
            const Scene wanted = translatedScene(example, language);
            return [scene, wanted = hasNotes ? wanted : withoutNotes(wanted)](const Scene &any) {
                return haveSameWords(any, scene) ? withWordsOf(wanted, any) : any;
            };
        }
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
