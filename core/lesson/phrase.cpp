#include "core/lesson/phrase.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/messages.h"
#include "core/graph/graph.h"
#include "core/lesson/edits.h"
#include "core/scene/meanings.h"
#include "core/scene/wording.h"
#include "core/teach/sentences.h"

namespace attention {
namespace {

QString labelOf(const Scene &scene, const Phrase &phrase) {
    return axisLabel(scene, phrase.axis, phrase.head, phrase.index);
}

void putOrRemove(QMap<QString, QString> &texts, const QString &key, const QString &text) {
    if (text.isEmpty())
        texts.remove(key);
    else
        texts.insert(key, text);
}

void checkName(const Scene &scene, const Phrase &name, const QString &text) {
    if (text.isEmpty())
        throw Error(tr("a name cannot be empty"));
    QStringList others = axisLabels(scene, name.axis, name.head);
    // A sentence may well have a word twice.
    const bool mayRepeat =
        (name.axis == Axis::Queries || name.axis == Axis::Keys) && !areNames(others);
    others.removeAt(name.index);
    if (!mayRepeat && others.contains(text))
        throw Error(tr("the name %1 is taken").arg(quotedName(text)));
}

QString describeWords(const QString &key) {
    for (const StageInfo &info : allStages()) {
        if (key == QLatin1String(info.name))
            return tr("Subtitle: %1").arg(stageTitle(info.stage));
        if (key == readingKey(info.stage))
            return tr("Verb: %1").arg(stageTitle(info.stage));
    }
    const QString neutral = wording({}, key);
    return key.startsWith("axis:") ? tr("Axis title: %1").arg(neutral)
                                   : tr("Word for “%1”").arg(neutral);
}

QList<Phrase> wordsUnder(const QStringList &keys) {
    QList<Phrase> phrases;
    for (const QString &key : keys)
        phrases << Phrase{.kind = Phrase::Words, .key = key};
    return phrases;
}

} // namespace

std::optional<Phrase> namePhrase(const Scene &scene, Axis axis, int head, int index) {
    if (axis == Axis::ConcatColumns ||
        (axis == Axis::CombinedColumns && scene.outputWeights.empty())) {
        std::tie(head, index) = scene.sourceOfConcatenated(index);
        axis = Axis::ValueColumns;
    }
    if (!canResize(scene, axis, head))
        return std::nullopt;
    if (axis == Axis::KeyColumns || axis == Axis::ValueColumns)
        head = scene.keyOwner(head);
    return Phrase{Phrase::Name, canonicalAxis(scene, axis), isPerHead(axis) ? head : 0, index};
}

QList<Phrase> namePhrases(const Scene &scene, int head) {
    using enum Axis;
    QList<Phrase> names;
    for (const Axis axis :
         {Queries, Features, Keys, KeyFeatures, QueryColumns, KeyColumns, ValueColumns})
        if (canonicalAxis(scene, axis) == axis)
            for (int index = 0; index < axisLength(scene, axis, head); ++index)
                if (const std::optional<Phrase> name = namePhrase(scene, axis, head, index))
                    names << *name;
    return names;
}

QList<Phrase> subtitlePhrases(const Scene &scene, int head) {
    QStringList keys{"axis:queries", "axis:keys"};
    const QStringList known = wordingKeys();
    for (const StageInfo &info : allStages())
        if (known.contains(QLatin1String(info.name)) && hasStage(scene, info.stage, head))
            keys << info.name;
    return wordsUnder(keys);
}

QList<Phrase> nounPhrases(const Scene &scene) {
    QStringList keys{"token", "tokens", "feature", "matrix", "matrices"};
    if (scene.context)
        keys << "context_token";
    return wordsUnder(keys);
}

bool hasPhrase(const Scene &scene, const Phrase &phrase) {
    switch (phrase.kind) {
    case Phrase::Name:
    case Phrase::Meaning:
        return canResize(scene, phrase.axis, phrase.head) &&
               phrase.index < axisLength(scene, phrase.axis, phrase.head);
    case Phrase::HeadName:
        return phrase.head < scene.headCount();
    case Phrase::Title:
        return true;
    default:
        return wordingKeys().contains(phrase.key);
    }
}

QString phraseText(const Scene &scene, const Phrase &phrase) {
    switch (phrase.kind) {
    case Phrase::Name:
        return labelOf(scene, phrase);
    case Phrase::Meaning:
        return scene.glossary.value(labelOf(scene, phrase));
    case Phrase::HeadName:
        return headName(scene, phrase.head);
    case Phrase::Title:
        return scene.title;
    case Phrase::Words:
        return wording(scene, phrase.key);
    default:
        return scene.story.value(phrase.key, phrase.usual);
    }
}

QString phraseTitle(const Scene &scene, const Phrase &phrase) {
    switch (phrase.kind) {
    case Phrase::Name:
        if (phrase.axis == Axis::QueryColumns)
            return tr("Name of Q column %1").arg(phrase.index + 1);
        if (phrase.axis == Axis::KeyColumns)
            return tr("Name of K column %1").arg(phrase.index + 1);
        //: %1 is the scene's own word for a row or column, such as "person", and %2 its number.
        return tr("Name of %1 %2")
            .arg(entryNoun(scene, phrase.axis), QString::number(phrase.index + 1));
    case Phrase::Meaning:
        return tr("Meaning of %1").arg(isolated(labelOf(scene, phrase)));
    case Phrase::HeadName:
        return tr("Name of head %1").arg(phrase.head + 1);
    case Phrase::Title:
        return tr("Title of the scene");
    case Phrase::Words:
        return describeWords(phrase.key);
    case Phrase::Heading:
        return tr("Heading");
    case Phrase::Prose:
        break;
    }
    return tr("Prose, with live values in {braces}");
}

QString entryNoun(const Scene &scene, Axis axis) {
    switch (canonicalAxis(scene, axis)) {
    case Axis::Queries:
        return wording(scene, "token");
    case Axis::Keys:
        return wording(scene, "context_token");
    case Axis::Features:
    case Axis::KeyFeatures:
        return wording(scene, "feature");
    case Axis::QueryColumns:
    case Axis::KeyColumns:
        return tr("Q, K column");
    case Axis::ValueColumns:
        return tr("V column");
    case Axis::Hidden:
        return tr("hidden unit");
    default:
        return tr("column");
    }
}

QStringList meaningsAtStake(const Scene &scene, const Phrase &name) {
    if (name.kind != Phrase::Name || scene.glossary.isEmpty())
        return {};
    Scene renamed = scene;
    QStringList labels = axisLabels(scene, name.axis, name.head);
    labels[name.index].clear();
    *storedLabels(renamed, name.axis, name.head) = labels;
    forgetLostMeanings(scene, renamed);
    QStringList lost = scene.glossary.keys();
    lost.removeIf([&](const QString &label) { return renamed.glossary.contains(label); });
    return lost;
}

void reword(Scene &scene, const Phrase &phrase, const QString &text, bool keepsMeanings) {
    if (!hasPhrase(scene, phrase))
        throw Error(tr("the scene no longer has this text"));
    if (text.toUtf8().size() > limits::textBytes)
        throw Error(tr("the text is too long for a scene file"));
    const QString typed = (phrase.kind == Phrase::Prose ? text : oneLine(text)).trimmed();
    switch (phrase.kind) {
    case Phrase::Name:
        if (typed != labelOf(scene, phrase))
            checkName(scene, phrase, typed);
        renameEntry(scene, phrase.axis, phrase.head, phrase.index, typed,
                    keepsMeanings ? Meaning::Keep : Meaning::Forget);
        return;
    case Phrase::Meaning:
        putOrRemove(scene.glossary, labelOf(scene, phrase), typed);
        return;
    case Phrase::HeadName:
        scene.layer(scene.shownLayer()).heads[phrase.head].name = typed;
        return;
    case Phrase::Title:
        scene.title = typed;
        return;
    case Phrase::Prose:
        if (const QStringList problems = placeholderProblems(typed, scene, phrase.head);
            !problems.isEmpty())
            throw Error(problems.first());
        [[fallthrough]];
    case Phrase::Words:
    case Phrase::Heading:
        putOrRemove(scene.story, phrase.key, typed);
    }
}

} // namespace attention
