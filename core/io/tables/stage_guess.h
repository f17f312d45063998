#pragma once

#include "core/io/tables/load_request.h"

namespace attention {

/// What a file or array is named after: "W_Q", "wq", "layer.0.query.weight", "attention_mask".
std::optional<LoadTarget> targetSuggestedBy(const QString &name);

/// The input, other than those `taken`, whose labels and shape are most like the table's.
Stage likeliestStage(const Scene &scene, int head, const Table &table, const QList<Stage> &taken);

/// By its name and contents. Like the others, it is only a default to offer.
LoadTarget likeliestTarget(const Scene &scene, const LoadRequest &request,
                           const QList<Stage> &taken);

} // namespace attention
