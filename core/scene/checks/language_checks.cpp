#include "core/scene/checks/checks.h"

#include "core/base/messages.h"
#include "core/scene/language.h"

namespace attention::checks {
namespace {

void checkWords(const Scene &scene) {
    const Language &language = *scene.language;
    const auto checkEach = [](const char *key, const QStringList &texts, const auto &check) {
        for (qsizetype index = 0; index < texts.size(); ++index)
            if (const QString cause = failureOf([&] { check(texts[index]); }); !cause.isEmpty())
                refuse(QString("%1[%2]").arg(key).arg(index + 1), cause);
    };
    checkEach("vocabulary", language.words, [&](const QString &word) {
        if (wordsIn(word) != QStringList{word})
            throw Error(tr("%1 is not a single word or mark").arg(quotedName(word)));
        if (language.words.count(word) > 1)
            throw Error(tr("%1 is there more than once").arg(quotedName(word)));
    });
    checkEach("tokens", scene.group.tokens, [&](const QString &word) {
        if (!language.words.contains(word))
            refuseWord(language, word);
    });
    checkEach("sentences", language.sentences, [&](const QString &sentence) {
        if (knownWordsIn(language, sentence).size() < 2)
            throw Error(tr("a sentence needs at least two words"));
    });
}

} // namespace

// Texts of any length must fit it, so nothing in it may have a row for each token.
void checkLanguage(const Scene &scene) {
    const Language &language = *scene.language;
    const int words = int(language.words.size()), features = scene.featureCount();
    const auto forbid = [](bool isThere, const char *key) {
        if (isThere)
            refuse(key, tr("does not go with a vocabulary, whose texts are of any length"));
    };
    forbid(!scene.group.x.empty(), "x");
    forbid(scene.context.has_value(), "context");
    for (const Head &head : scene.heads)
        if (head.isDirect() || head.hasGivenWeights())
            refuse("heads", tr("with a vocabulary, each head needs w_q, w_k and w_v"));
    for (const Head &head : scene.heads)
        forbid(!head.scoreBias.empty(), "score_bias");
    if (words == 0)
        refuse("vocabulary", tr("at least one word is needed"));
    checkLimit("vocabulary", words, limits::vocabulary,
               QT_TR_N_NOOP("%n {word is|words are} more than the limit of %1"));
    checkLimit("tokens", scene.queryCount(), limits::sentenceWords,
               QT_TR_N_NOOP("%n {word is|words are} more than the limit of %1"));
    checkLimit("sentences", language.sentences.size(), limits::sentences,
               QT_TR_N_NOOP("%n {sentence is|sentences are} more than the limit of %1"));
    checkShape("w_e", language.embeddings, {words, features},
               tr("a row for each word of the vocabulary"));
    checkShape("w_u", language.unembedding, {features, words},
               tr("a row for each column of w_e and a column for each word of the vocabulary"));
    checkLabels("features", scene.group.features, "w_e", features);
    checkWords(scene);
}

} // namespace attention::checks
