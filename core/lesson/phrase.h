#pragma once

#include "core/scene/stage.h"

// The texts of a scene that its author can change where they stand.
namespace attention {

/// What a piece of text stands for.
struct Phrase {
    enum Kind {
        Name,    ///< of an entry of an axis
        Meaning, ///< the glossary's, of such a name
        HeadName,
        Title,   ///< the scene's
        Words,   ///< a noun, verb, subtitle or axis title of the story
        Heading, ///< a page's
        Prose,   ///< a page's, which may hold placeholders
    };

    Kind kind = Name;
    Axis axis = Axis::Queries;
    int head = 0;
    int index = 0;
    QString key = {};   ///< in the story, for the last three kinds
    QString usual = {}; ///< a page's text if the story has none; no part of what it stands for

    bool operator==(const Phrase &other) const {
        return std::tie(kind, axis, head, index, key) ==
               std::tie(other.kind, other.axis, other.head, other.index, other.key);
    }
    Phrase meaning() const { return {Meaning, axis, head, index}; }
};

/// The same phrase for every axis that repeats the name. Nothing if the entry can have no name.
std::optional<Phrase> namePhrase(const Scene &scene, Axis axis, int head, int index);
/// The names of the tokens, of the features, and of one head's columns.
QList<Phrase> namePhrases(const Scene &scene, int head);
/// The axis titles, and the subtitles of the stages that the head has.
QList<Phrase> subtitlePhrases(const Scene &scene, int head);
/// The scene's words for its tokens, features and matrices.
QList<Phrase> nounPhrases(const Scene &scene);

/// False if the scene lacks the entry or head, or if its file could not hold the key.
bool hasPhrase(const Scene &scene, const Phrase &phrase);
/// As it is written, placeholders and all.
QString phraseText(const Scene &scene, const Phrase &phrase);
/// What it is, in a few words: "Name of trait 2".
QString phraseTitle(const Scene &scene, const Phrase &phrase);
/// "person", "trait", "V column"
QString entryNoun(const Scene &scene, Axis axis);
/// The labels whose meanings a new name would put out of date.
QStringList meaningsAtStake(const Scene &scene, const Phrase &name);

/// Empty text brings the program's own back. Throws an Error, and leaves the scene as it was, for a
/// name that is empty or taken, or a placeholder that cannot be read.
void reword(Scene &scene, const Phrase &phrase, const QString &text, bool keepsMeanings = false);

} // namespace attention
