#include "core/io/scene/translated_scene.h"

#include "core/base/languages.h"
#include "core/graph/cell_address.h"
#include "core/teach/placeholder_syntax.h"

namespace attention {
namespace {

// scripts/catalogues/stories.py collects the same labels and texts.
void forEachLabel(Scene &scene, const std::function<void(QString &)> &visit) {
    for (int layer = 0; layer < scene.layerCount(); ++layer)
        for (Head &head : scene.layer(layer).heads)
            if (!head.name.isEmpty())
                visit(head.name);
    if (scene.model || scene.language) // Their other labels are tokens and columns' numbers.
        return;
    QList<QStringList *> lists{&scene.group.tokens, &scene.group.features};
    if (scene.context)
        lists << &scene.context->tokens << &scene.context->features;
    if (scene.block)
        lists << &scene.block->hiddenLabels;
    for (int layer = 0; layer < scene.layerCount(); ++layer)
        for (Head &head : scene.layer(layer).heads)
            lists << &head.query.labels << &head.key.labels << &head.value.labels;
    for (QStringList *list : lists)
        std::ranges::for_each(*list, visit);
}

// Translates what refers to one scene. No built-in label needs quotes, in any language.
class Translator {
public:
    Translator(const Scene &scene, QString language)
        : m_scene(scene), m_language(std::move(language)) {
        for (const QString &each : translatableLabels(scene))
            if (!m_labels.contains(each))
                m_labels.insert(each, storyLabelIn(m_language, each));
    }

    QString text(const QString &source) const {
        return changedText(storyTextIn(m_language, source), std::identity(),
                           [this](const QString &body) { return placeholder(body); });
    }

    Scene scene() const {
        Scene scene = m_scene;
        forEachLabel(scene, [this](QString &each) { each = label(each); });
        scene.title = storyTextIn(m_language, scene.title);
        scene.lesson.title = storyTextIn(m_language, scene.lesson.title);
        for (QString &words : scene.story)
            words = text(words);
        scene.glossary.clear();
        for (const auto &[name, meaning] : m_scene.glossary.asKeyValueRange())
            scene.glossary.insert(label(name), storyTextIn(m_language, meaning));
        return scene;
    }

    void translate(Step &step) const {
        for (const auto &[key, words] : stepWords) {
            QStringList lines = (step.*words).split('\n');
            for (QString &line : lines)
                line = text(line);
            step.*words = lines.join('\n');
        }
        step.follow = label(step.follow);
        for (QString &token : step.changes.order)
            token = label(token);
        QList<QString *> addresses{&step.select, &step.slider};
        for (auto &change : step.changes.values)
            addresses << &change.first;
        for (QStringList *regions :
             {&step.hide, &step.cover, step.challenge ? &step.challenge->movable : nullptr})
            for (qsizetype index = 0; regions && index < regions->size(); ++index)
                addresses << &(*regions)[index];
        for (QString *each : addresses)
            *each = address(*each);
    }

private:
    QString label(const QString &source) const { return m_labels.value(source, source); }

    QString address(const QString &source) const {
        if (!source.contains('['))
            return source;
        const AddressParts old = splitAddress(m_scene, source, 0);
        AddressParts parts = old;
        parts.row = label(old.row);
        parts.column = label(old.column);
        return parts == old ? source : parts.text();
    }

    QString placeholder(const QString &body) const {
        Placeholder read = Placeholder::read(body);
        const QString subject = read.hasAddress()   ? address(read.subject)
                                : read.namesToken() ? label(read.subject)
                                                    : read.subject;
        return std::exchange(read.subject, subject) == subject ? body : read.text();
    }

    const Scene &m_scene;
    QString m_language;
    QHash<QString, QString> m_labels;
};

} // namespace

Scene translatedScene(const Scene &scene, const QString &language) {
    if (language == english)
        return scene;
    const Translator own(scene, language);
    Scene translated = own.scene();
    QHash<const Scene *, SharedScene> shared; // Steps that shared a scene still do.
    for (qsizetype index = 0; index < scene.lesson.steps.size(); ++index) {
        Step &step = translated.lesson.steps[index];
        if (step.scene)
            Translator(*step.scene, language).translate(step);
        else
            own.translate(step);
        for (SharedScene *other : {&step.scene, &step.against}) {
            if (!*other)
                continue;
            SharedScene &known = shared[&**other];
            if (!known)
                known = SharedScene(Translator(**other, language).scene());
            *other = known;
        }
    }
    return translated;
}

QString translatedText(const Scene &scene, const QString &text, const QString &language) {
    return Translator(scene, language).text(text);
}

QStringList translatableLabels(Scene scene) {
    QStringList labels;
    forEachLabel(scene, [&](const QString &label) { labels << label; });
    return labels;
}

bool haveSameWords(const Scene &first, const Scene &second) {
    return translatableLabels(first) == translatableLabels(second) &&
           std::tie(first.title, first.story, first.glossary, first.lesson) ==
               std::tie(second.title, second.story, second.glossary, second.lesson);
}

Scene withWordsOf(const Scene &source, Scene scene) {
    QStringList labels = translatableLabels(source);
    forEachLabel(scene, [&](QString &label) { label = labels.takeFirst(); });
    std::tie(scene.title, scene.story, scene.glossary, scene.lesson) =
        std::tie(source.title, source.story, source.glossary, source.lesson);
    return scene;
}

} // namespace attention
