#pragma once

#include "core/ops/expression.h"

#include <cstdint>

// Attention as it is done by hand. Each stage is rounded, and the next starts from the rounded
// numbers, so the answers are exactly those of a student who follows the instructions.
namespace attention {

struct ExerciseOptions {
    static constexpr int mostDecimals = 4;

    int decimals = 2;
    /// Those of blankableStages that the student fills in; all of them if empty.
    QList<Stage> blanks;
};

struct ExerciseTable {
    Stage stage = Stage::X;
    int head = 0;
    bool blank = false;
    int decimals = 0;
    Matrix values; ///< exactly the numbers that are printed
    Expression formula;
    QString instruction; ///< how it is made; empty for an input
    /// A blank table's arithmetic, row by row, from printed numbers up to its result.
    std::vector<Expression> working;
};

struct Exercise {
    Scene scene;
    int decimals = 2;
    std::vector<ExerciseTable> tables; ///< the inputs, then each stage up to the last blank one
};

/// The computed stages that can be left blank. The weights take the softmax's steps with them.
QList<Stage> blankableStages(const Scene &scene);

/// Throws an Error if the scene is too large, or its numbers too long, to do by hand.
Exercise makeExercise(const Scene &scene, const ExerciseOptions &options);

inline constexpr int mostFreshScenes = 200;
/// Different scenes of small whole numbers, with the options of `model` and, if it has two to four,
/// its tokens. A longer list from the same seed starts with the shorter one.
QList<Scene> freshScenes(const Scene &model, std::uint32_t seed, int count);

} // namespace attention
