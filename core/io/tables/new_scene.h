#pragma once

#include "core/io/tables/table_load.h"

namespace attention {

/// If the loads bring a whole layer of their own, to which nothing of `before` applies: a scene
/// with their heads and no numbers yet. Each load is moved to its head in it. Throws an Error if
/// the loads disagree on their heads, with each other or with a scene that stays.
std::optional<Scene> newSceneFor(QList<TableLoad> &loads, const Scene &before);

} // namespace attention
