#pragma once

#include "core/graph/snapshot.h"

namespace attention {

/// A scene that has the pooled weights as given ones, and no other numbers: one head for the mean
/// of the heads, or else each head. With `decimals` they are rounded, for a small file.
Scene pooledScene(const Snapshot &snapshot, const Pooling &pooling,
                  std::optional<int> decimals = {});

} // namespace attention
