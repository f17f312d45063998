#pragma once

#include "core/base/matrix.h"

#include <QList>

#include <cmath>
#include <limits>
#include <optional>

namespace attention {

enum class Stage : int;
struct Cell;
struct Scene;

/// What one stage of the last layer should be: the first head's weights or output, the combined
/// output, or the block's.
struct Goal {
    /// In a cell of the target that may be anything.
    static constexpr double free = std::numeric_limits<double>::quiet_NaN();

    Stage stage{};
    Matrix target; ///< in the stage's shape

    bool isFree(int row, int column) const { return std::isnan(target(row, column)); }
    /// Free cells are equal.
    bool operator==(const Goal &other) const;
};

/// Those that a file may set a goal on.
QList<Stage> goalStages();
/// A goal with every cell free.
Goal freeGoal(const Scene &scene, Stage stage);
/// The whole stage that a goal is on.
Cell regionOf(const Scene &scene, const Goal &goal);
/// Throws an Error, which names "stage" or "target", unless the scene can have this goal.
void validateGoal(const Scene &scene, const Goal &goal);
bool goalFits(const Goal &goal, const Scene &scene);

/// How a scene learns.
struct Training {
    /// Paced is Adam, but while values learn, queries and keys go slowly. Otherwise the softmax can
    /// saturate on the wrong key before the values are near, and there its gradient vanishes.
    enum Optimizer { Sgd, Adam, Paced };
    static constexpr int mostSteps = 100000;

    Optimizer optimizer = Paced;
    double rate = 0.1;
    int steps = 20000;     ///< of a whole run
    QList<Stage> learning; ///< the inputs that move; if empty, every weight and bias

    bool operator==(const Training &) const = default;
};

/// Where a stretch of training under one setting began, so that it can be taken again.
struct RunStart {
    Training training;
    int steps = 0; ///< these two are the curve until then
    QList<double> losses;
    double loss = 0;
    QList<Matrix> values; ///< of the inputs that learn

    bool operator==(const RunStart &) const = default;
};

/// The loss before each training step so far. A long run keeps every second one, or every fourth…
struct LossCurve {
    static constexpr int mostKept = 512;

    int steps = 0;
    QList<double> losses;               ///< before step 0, stride(), 2 × stride(), …
    std::optional<RunStart> start = {}; ///< of the last stretch

    int stride() const;
    void add(double loss);
    bool operator==(const LossCurve &) const = default;
};

} // namespace attention
