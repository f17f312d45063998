#include "core/lesson/language_edits.h"

#include "core/base/error.h"
#include "core/lesson/commit_edit.h"

namespace attention {
namespace {

// What spoke of a token goes on to speak of its place, and what spoke of a word, of that word.
void commitWords(Scene &scene, const Scene &edited) {
    const auto follow = [&](Axis axis, int head, int index) {
        if (axis == Axis::Words)
            return wordNumber(edited.language->words, scene.language->words[index]);
        const bool isToken = canonicalAxis(scene, axis) == Axis::Queries;
        return isToken && index >= axisLength(edited, axis, head) ? noEntry : index;
    };
    commitEdit(scene, edited, {.index = follow});
}

void requireVocabulary(const Scene &scene) {
    if (!scene.language)
        throw Error(tr("this scene has no vocabulary; the example tiny-gpt has one"));
}

} // namespace

void setPrompt(Scene &scene, const QString &text) {
    requireVocabulary(scene);
    Scene edited = scene;
    setTokens(edited, knownWordsIn(*scene.language, text));
    if (edited.group.tokens.isEmpty())
        throw Error(tr("the prompt needs at least one word"));
    commitWords(scene, edited);
}

void setSentences(Scene &scene, const QString &lines, std::uint32_t seed) {
    requireVocabulary(scene);
    Scene edited = scene;
    Language &language = *edited.language;
    const Language read = languageOf(lines);
    language.words = read.words;
    language.sentences = read.sentences;
    forgetTraining(edited, seed);
    QStringList prompt = edited.group.tokens;
    if (!failureOf([&] { prompt = knownWordsIn(language, prompt.join(' ')); }).isEmpty()) {
        prompt = knownWordsIn(language, language.sentences.first());
        prompt.resize(prompt.size() / 2);
    }
    setTokens(edited, prompt);
    commitWords(scene, edited);
}

} // namespace attention
