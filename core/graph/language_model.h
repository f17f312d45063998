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
/// `count` more words after the scene's tokens, or fewer if `toFullStop` and the sentence ends.
std::vector<WrittenWord> writeOn(const Scene &scene, int count, bool toFullStop = false,
                                 const Sampling &sampling = {});

} // namespace attention
