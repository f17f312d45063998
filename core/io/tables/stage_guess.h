#pragma once

#include "core/io/files/table.h"
#include "core/scene/stage.h"

namespace attention {

/// The input that a file or array is named after: "W_Q", "wq", "layer.0.query.weight".
std::optional<Stage> stageSuggestedBy(const QString &name);

/// The input, other than those `taken`, whose labels and shape are most like the table's.
/// It is only a default to offer.
Stage likeliestStage(const Scene &scene, int head, const Table &table, const QList<Stage> &taken);

} // namespace attention
