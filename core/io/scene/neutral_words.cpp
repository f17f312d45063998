#include "core/io/scene/neutral_words.h"

#include "core/base/languages.h"
#include "core/io/files/files.h"
#include "core/io/scene/examples.h"
#include "core/io/scene/translated_scene.h"
#include "core/lesson/edits.h"
#include "core/scene/meanings.h"
#include "core/teach/placeholder_syntax.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace attention {
namespace {

// A rename changes a text's placeholders, and leaves it the same text.
QString plainWords(const QString &text) {
    return changedText(text, std::identity(), [](const QString &) { return QString(); });
}

QString plainWords(const Step &step) {
    return plainWords(step.title) + plainWords(step.caption);
}

QStringList placeholdersOf(const QString &text) {
    QStringList bodies;
    changedText(text, std::identity(),
                [&](const QString &body) { return (bodies << body).last(); });
    return bodies;
}

// The dinner without the meal: other phrases for its English texts, and other labels.
QJsonObject neutralDinner(const QString &part) {
    return QJsonDocument::fromJson(readFile(":/words/neutral-dinner.json"))[part].toObject();
}

QList<QString *> retoldTexts(Scene &scene) {
    QList<QString *> texts;
    if (scene.story.contains("reading:q"))
        texts << &scene.story["reading:q"];
    for (Step &step : scene.lesson.steps)
        texts << &step.title << &step.caption << &step.answer << &step.notes;
    return texts;
}

// Each text that is still the dinner's, in whichever language, with the scene's present names.
void retell(Scene &scene) {
    Scene dinner = loadExample("dinner", english);
    const QJsonObject phrases = neutralDinner("phrases");
    QHash<QString, std::pair<QString, QString>> retellings;
    for (const QString *source : retoldTexts(dinner)) {
        QString neutral = *source;
        for (auto phrase = phrases.begin(); phrase != phrases.end(); ++phrase)
            neutral.replace(phrase.key(), phrase->toString());
        for (const QString &code : neutral == *source ? QStringList() : languageCodes())
            if (const QString told = translatedText(dinner, *source, code);
                !retellings.contains(plainWords(told)))
                retellings.insert(plainWords(told), {told, translatedText(dinner, neutral, code)});
    }
    for (QString *text : retoldTexts(scene)) {
        const auto found = retellings.constFind(plainWords(*text));
        if (found == retellings.cend())
            continue;
        const QStringList then = placeholdersOf(found->first), now = placeholdersOf(*text);
        *text = changedText(found->second, std::identity(), [&](const QString &body) {
            return now.value(then.indexOf(body), body);
        });
    }
}

void renameDinnerColumns(Scene &scene) {
    const QJsonObject labels = neutralDinner("labels");
    QHash<QString, QString> neutral;
    for (const QString &code : languageCodes())
        for (auto label = labels.begin(); label != labels.end(); ++label)
            if (const QString own = storyLabelIn(code, label.key()); !neutral.contains(own))
                neutral.insert(own, storyLabelIn(code, label->toString()));
    for (int head = 0; head < scene.headCount(); ++head)
        for (const Axis axis : {Axis::QueryColumns, Axis::KeyColumns, Axis::ValueColumns}) {
            const QStringList columns = axisLabels(scene, axis, head);
            for (int column = 0; column < columns.size(); ++column)
                if (const QString name = neutral.value(columns[column]);
                    !name.isEmpty() && !columns.contains(name))
                    renameEntry(scene, axis, head, column, name, Meaning::Keep);
        }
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

ExampleWords wordsOf(const Scene &example, bool withSteps) {
    QStringList texts = example.glossary.values() << example.title << example.lesson.title;
    for (const auto &[key, text] : example.story.asKeyValueRange())
        if (!suitsAnySubject(key))
            texts << plainWords(text);
    for (const Step &step : withSteps ? example.lesson.steps : QList<Step>())
        texts << plainWords(step);
    texts.removeAll(QString());
    return {columnLabelsIn(example), {texts.begin(), texts.end()}};
}

// Of each example in each language, since a scene may have been saved in another.
const std::vector<ExampleWords> &exampleWords() {
    static const std::vector<ExampleWords> all = [] {
        std::vector<ExampleWords> found;
        for (const QString &name : exampleNames()) {
            const Scene example = loadExample(name, english);
            for (const QString &code : languageCodes())
                found.push_back(wordsOf(translatedScene(example, code), name != "dinner"));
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
    retell(scene);
    renameDinnerColumns(scene);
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
