#pragma once

#include "core/scene/cell.h"

// The matrices that a scene keeps, as opposed to those computed from them.
namespace attention {

/// Each input that the scene has, as a whole region, by layer, stage and head. A key group's
/// keys and values come once, under the head that has them.
QList<Cell> inputsOf(const Scene &scene);
/// The cell must be a single entry of an input.
double inputValue(const Scene &scene, const Cell &cell);

} // namespace attention
