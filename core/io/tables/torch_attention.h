#pragma once

#include "core/io/tables/table_file.h"
#include "core/io/tables/table_load.h"

// The state_dict of PyTorch's nn.MultiheadAttention, in a .safetensors or .npz file.
namespace attention {

/// How the name of its first array ends: W_Q, W_K and W_V one above the other, 3E × E.
inline constexpr QLatin1String packedWeights("in_proj_weight");

/// Whether an array is the first of such a module: that one, or W_Q if keys have another width.
bool startsTorchAttention(const QString &name);
/// The first array of the module whose names start with `file.name`. Throws an Error naming the
/// file unless there is exactly one.
TableSource findTorchAttention(const TableSource &file);
/// Every head's weights and biases, then W_O and b_O. Throws an Error with the cause.
QList<TableLoad> torchAttentionLoads(const TableSource &first, const QString &source, int heads);

} // namespace attention
