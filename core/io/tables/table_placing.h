#pragma once

#include "core/io/tables/table_load.h"

namespace attention {

/// Puts tables, in their order, into a scene from which the inputs they replace have been taken
/// out. Every matrix along one axis must agree in length and, where it has names, in those. A scene
/// that `isNew` has no order of its own yet. Throws an Error that names the source and the cause.
QList<LoadReport> placeTables(const QList<TableLoad> &loads, Scene &scene, WeightsLayout layout,
                              bool isNew);

} // namespace attention
