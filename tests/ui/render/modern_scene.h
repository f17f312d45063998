#pragma once

#include "tests/varied_scene.h"

namespace attention {

/// variedScene with rotary positions, and a last head that shares the first one's keys and values.
inline Scene modernScene(std::uint32_t seed, int mostTokens = 6) {
    Scene scene = variedScene(seed, mostTokens);
    std::mt19937 random(seed);
    const auto like = [&](const Matrix &matrix) {
        return matrix.empty() ? matrix
                              : randomMatrix(matrix.rows(), matrix.columns(), {-1.5, 1.5}, random);
    };
    Head sharing{.query = scene.heads[0].query};
    sharing.query.weights = like(sharing.query.weights);
    sharing.query.direct = like(sharing.query.direct);
    sharing.keysFrom = 0;
    scene.heads.push_back(sharing);
    if (!scene.outputWeights.empty())
        scene.outputWeights =
            like(Matrix(scene.concatenatedWidth(), scene.outputWeights.columns()));
    scene.options.positions = seed % 2 == 0 ? Positions::Rope : Positions::RopeInterleaved;
    return scene;
}

} // namespace attention
