#pragma once

#include "core/scene/scene.h"

#include <cstdint>
#include <random>

// Seeded numbers with two decimals, the same on every platform.
namespace attention {

struct SceneSizes {
    int tokens = 3;
    int features = 4;
    int keyWidth = 2;
    int valueWidth = 2;
    int heads = 1;
};

/// Entries spread evenly over `range`.
Matrix randomMatrix(int rows, int columns, Interval range, std::mt19937 &random);
/// Entries of variance about `gain` ÷ rows. At 1, a product with it keeps its operand's size.
Matrix randomWeights(int rows, int columns, std::mt19937 &random, double gain = 1);

/// Embeddings have about unit variance and weights about 1 ÷ features, so scores stay moderate.
Scene randomScene(const SceneSizes &sizes, std::uint32_t seed);
/// Fresh profiles within the sliders' range (or Q, K and V in direct heads).
void randomiseProfiles(Scene &scene, std::uint32_t seed);
/// Fresh W_Q, W_K, W_V and feed-forward matrices in the layer on show. Their columns keep their
/// labels and lose their meanings.
void randomiseWeights(Scene &scene, std::uint32_t seed);

} // namespace attention
