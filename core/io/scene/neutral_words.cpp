#include "core/io/scene/neutral_words.h"

#include "core/io/scene/examples.h"
#include "core/lesson/edits.h"
#include "core/scene/meanings.h"
#include "core/teach/placeholder_syntax.h"

namespace attention {
namespace {

// Like the example that they are found in, these are not translated.
// clang-format off
constexpr std::pair<const char *, const char *> retellings[]{
    {"mostly craves", "mostly wants"},
    {"Where shall we eat?", "What shall we choose?"},
    {"must choose a restaurant", "must make a choice together"},
    {"a plate fills with", "a disc fills with"},
    {"}’s taste", "}’s profile"},
    {" crave?", " want?"},
    {"Each holds recipes that", "Each has columns that"},
    {"meet the recipe for", "meet the column for"},
    {"a craving meets", "a wish meets"},
    {"slice of a plate", "slice of a disc"},
    {"share out one portion", "share out attention"},
    {"a portion of their own", "attention of their own"},
    {" Readers of the article “Attention Is Just Deciding Where To Eat” will find that its outputs "
     "differ a little from those of its own numbers; the manual’s page on the examples says why.", ""},
    {"So where do they eat?", "So what do they choose?"},
    {"has not picked a restaurant", "has not made the choice"},
    {"restaurants must supply the keys and values: see the example “restaurants”",
     "the choices themselves must supply the keys and values, which is cross-attention"},
    {"in the words of the dinner", "in the words of the story"},
};
// clang-format on

void retell(QString &text) {
    for (const auto &[dinner, neutral] : retellings)
        text.replace(QString::fromUtf8(dinner), QString::fromUtf8(neutral));
}

void renameDinnerColumns(Scene &scene) {
    static const QHash<QString, QString> neutral{{"street-stall", "topic-1"},
                                                 {"upscale", "topic-2"},
                                                 {"knows-street-stall", "knows-topic-1"},
                                                 {"knows-upscale-flavor", "knows-topic-2"},
                                                 {"info-sichuan", "info-1"},
                                                 {"info-budget", "info-2"},
                                                 {"info-upscale", "info-3"}};
    for (int head = 0; head < scene.headCount(); ++head)
        for (const Axis axis : {Axis::QueryColumns, Axis::KeyColumns, Axis::ValueColumns}) {
            const QStringList labels = axisLabels(scene, axis, head);
            for (int column = 0; column < labels.size(); ++column)
                if (const QString name = neutral.value(labels[column]);
                    !name.isEmpty() && !labels.contains(name))
                    renameEntry(scene, axis, head, column, name, Meaning::Keep);
        }
}

// A rename changes a text's placeholders, and leaves it the same text.
QString plainWords(const QString &text) {
    return changedText(text, std::identity(), [](const QString &) { return QString(); });
}

QString plainWords(const Step &step) {
    return plainWords(step.title) + plainWords(step.caption);
}

// A noun suits any subject, and a verb also says that a stage's columns share a unit.
bool suitsAnySubject(const QString &key) {
    static const QStringList nouns{"token", "tokens", "feature", "features", "matrix", "matrices"};
    return nouns.contains(key) || key.startsWith("reading:");
}

struct ExampleWords {
    QSet<QString> labels; ///< of features and columns
    QSet<QString> texts;
};

const std::vector<ExampleWords> &exampleWords() {
    static const std::vector<ExampleWords> all = [] {
        std::vector<ExampleWords> found;
        for (const QString &name : exampleNames()) {
            const Scene example = loadExample(name);
            QStringList texts = example.glossary.values() << example.title << example.lesson.title;
            for (const auto &[key, text] : example.story.asKeyValueRange())
                if (!suitsAnySubject(key))
                    texts << plainWords(text);
            for (const Step &step : example.lesson.steps)
                if (name != "dinner")
                    texts << plainWords(step);
            texts.removeAll(QString());
            found.push_back({columnLabelsIn(example), {texts.begin(), texts.end()}});
        }
        return found;
    }();
    return all;
}

// False if the scene has none of them.
bool removeTexts(Scene &scene, const QSet<QString> &texts) {
    using Entry = QMap<QString, QString>::iterator;
    qsizetype removed = scene.story.removeIf([&](Entry entry) {
        return !suitsAnySubject(entry.key()) && texts.contains(plainWords(*entry));
    }) + scene.glossary.removeIf([&](Entry entry) { return texts.contains(*entry); }) +
                        scene.lesson.steps.removeIf(
                            [&](const Step &step) { return texts.contains(plainWords(step)); });
    for (QString *title : {&scene.title, &scene.lesson.title})
        if (texts.contains(*title)) {
            title->clear();
            ++removed;
        }
    return removed > 0;
}

} // namespace

void useNeutralWords(Scene &scene) {
    for (const ExampleWords &example : exampleWords())
        removeTexts(scene, example.texts);
    renameDinnerColumns(scene);
    if (scene.story.contains("reading:q"))
        retell(scene.story["reading:q"]);
    for (Step &step : scene.lesson.steps)
        for (QString *text : {&step.title, &step.caption, &step.answer, &step.notes})
            retell(*text);
}

bool hasOutgrownItsWords(const Scene &scene) {
    if (scene.model || scene.story.isEmpty())
        return false;
    const QSet<QString> labels = columnLabelsIn(scene);
    bool borrows = false;
    for (const ExampleWords &example : exampleWords()) {
        Scene copy = scene;
        if (!removeTexts(copy, example.texts))
            continue;
        if (3 * (example.labels - labels).size() < std::max<qsizetype>(example.labels.size(), 1))
            return false;
        borrows = true;
    }
    return borrows;
}

} // namespace attention
