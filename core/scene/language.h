#pragma once

#include "core/scene/scene.h"

#include <cstdint>

// A language model's words and sentences.
namespace attention {

namespace limits {
inline constexpr int vocabulary = 256;
inline constexpr int sentences = 64;
inline constexpr int sentenceWords = 32; ///< also of a prompt, and of what the model looks back on
inline constexpr int wordLength = 40;
} // namespace limits

/// The words and punctuation marks of a text. Throws an Error past the limits of a sentence.
QStringList wordsIn(const QString &text);
/// The other direction: spaces between words, and none before a closing mark.
QString textOfWords(const QStringList &words);
bool endsSentence(const QString &word);

/// A word's row of the embeddings, or −1. Letter case counts only between words that differ in it.
int wordNumber(const QStringList &vocabulary, const QString &word);
/// As wordsIn, spelled as in the vocabulary. Throws an Error that names a word which it lacks.
QStringList knownWordsIn(const Language &language, const QString &text);
/// Throws an Error that names the word, and offers those that are like it.
[[noreturn]] void refuseWord(const Language &language, const QString &word);

/// A sentence for each line that is not blank, and the vocabulary of their words, with no numbers
/// yet. Throws an Error that names the line at fault.
Language languageOf(const QString &lines);

/// Other words of the vocabulary as the tokens. What had a row for each token goes: the goal, the
/// colours, and a custom mask, which becomes causal unless it still fits.
void setTokens(Scene &scene, const QStringList &words);

/// An untrained model: every matrix is random, gains are 1 and biases 0. The embeddings take the
/// size of the vocabulary. A seed gives the same numbers on every platform.
void forgetTraining(Scene &scene, std::uint32_t seed);

} // namespace attention
