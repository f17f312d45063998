#pragma once

#include "core/scene/cell.h"

// Changes to a scene's goal. Each starts the loss curve afresh, since the old losses were of
// another goal.
namespace attention {

/// A goal to start from, for one query: to heed the key that it hears least, or to end up with the
/// next query's result. The scene must have the stage.
void suggestGoal(Scene &scene, Stage stage);
/// Sets one cell. A row of weights adds up to 1, so its other targets make room in proportion.
void setTarget(Scene &scene, int row, int column, double value);
void freeTargets(Scene &scene, int row);
void removeGoal(Scene &scene);

/// For an arrow on a slider: which way and how hard a gradient pushes it, from −1 to 1.
inline double pushOf(double gradient) {
    return -gradient / (std::abs(gradient) + 0.5);
}

} // namespace attention
