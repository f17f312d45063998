#include "core/graph/language_model.h"

#include "core/scene/language.h"

namespace attention {
namespace {

// A longer row has fewer stages to go through for each word, but more scores that are masked.
constexpr int mostPackedTokens = 50;

Scene reading(Scene scene, const QStringList &words) {
    setTokens(scene, words);
    scene.lesson = {};
    return scene;
}

// A sentence's last word is no token, since nothing follows it.
Scene packed(const Scene &scene, const QList<QStringList> &sentences, double share) {
    QStringList tokens, next;
    std::vector<int> starts;
    for (const QStringList &words : sentences) {
        starts.resize(starts.size() + words.size() - 1, int(tokens.size()));
        tokens << words.first(words.size() - 1);
        next << words.sliced(1);
    }
    Scene pack = reading(scene, tokens);
    pack.goal = freeGoal(pack, Stage::Probabilities);
    const Mask own = scene.options.mask.kind == Mask::Custom ? Mask{Mask::Causal} : scene.mask();
    Mask &mask = pack.options.mask = {Mask::Custom, pack.keyCount()};
    for (int query = 0; query < pack.queryCount(); ++query) {
        pack.goal->target.set(query, wordNumber(scene.language->words, next[query]), share);
        for (int key = 0, start = starts[query]; key < pack.keyCount(); ++key)
            mask.allowed += char(starts[key] == start && own.allows(query - start, key - start));
    }
    return pack;
}

bool goesOnAfterFullStop(const QString &text) {
    const QStringList words = wordsIn(text);
    return std::any_of(words.begin(), words.end() - 1, endsSentence);
}

} // namespace

std::vector<Scene> packSentences(const Scene &scene) {
    // Rotary positions and ALiBi see only distances, so a sentence may stand anywhere in a row.
    const int room = scene.options.positions == Positions::Sinusoidal ? 0 : mostPackedTokens;
    QList<QList<QStringList>> rows;
    qsizetype inRow = 0, inAll = 0;
    for (const QString &sentence : scene.language->sentences) {
        const QStringList words = knownWordsIn(*scene.language, sentence);
        if (rows.isEmpty() || inRow + words.size() - 1 > room) {
            rows.emplace_back();
            inRow = 0;
        }
        rows.last() << words;
        inRow += words.size() - 1;
        inAll += words.size() - 1;
    }
    std::vector<Scene> packs;
    for (const QList<QStringList> &row : std::as_const(rows))
        packs.push_back(packed(scene, row, 1 / double(inAll)));
    return packs;
}

Row probabilitiesOfSentences(const Scene &scene) {
    Row given;
    for (Scene &pack : packSentences(scene)) {
        const Goal goal = *std::exchange(pack.goal, {});
        const Values all = Snapshot(pack).values(goal.stage, 0);
        for (int token = 0; token < all.rows(); ++token)
            for (int word = 0; word < all.columns(); ++word)
                if (!goal.isFree(token, word))
                    given.push_back(all(token, word));
    }
    return given;
}

std::vector<WrittenWord> writeOn(const Scene &scene, int count, const Sampling &sampling) {
    const bool goesOn = std::ranges::any_of(scene.language->sentences, goesOnAfterFullStop);
    Sampler sampler(sampling);
    QStringList words = scene.group.tokens;
    std::vector<WrittenWord> written;
    while (std::ssize(written) < count && (goesOn || !endsSentence(words.last()))) {
        if (words.size() > limits::sentenceWords)
            words.removeFirst();
        const Snapshot snapshot(reading(scene, words));
        const Row next = snapshot.values(Stage::Probabilities, 0).row(int(words.size()) - 1);
        written.push_back({sampler.choose(next), next});
        words << scene.language->words[written.back().id];
    }
    return written;
}

} // namespace attention
