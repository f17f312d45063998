#pragma once

#include "core/graph/sampling.h"
#include "core/graph/snapshot.h"

// A scene with a vocabulary, run on other words than its own. Whatever computes throws an Error if
// a result overflows.
namespace attention {

/// The training sentences in order, several to a scene, whose mask keeps them apart and whose goal
/// is each next word. The losses of these scenes add up to the mean of −ln(probability).
std::vector<Scene> packSentences(const Scene &scene);

/// For each word of the sentences that is not the first of its own, the probability that it is
/// given.
Row probabilitiesOfSentences(const Scene &scene);

struct WrittenWord {
    int id = 0;
    Row probabilities; ///< of all the words that might have stood there
};
/// Up to `count` more words after the scene's tokens. It stops at the end of a sentence, unless it
/// has learnt from a text that goes on after one.
std::vector<WrittenWord> writeOn(const Scene &scene, int count, const Sampling &sampling = {});

} // namespace attention
