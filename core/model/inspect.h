#pragma once

#include "core/model/head_summary.h"
#include "core/model/run.h"
#include "core/scene/framing.h"

// Looking into all layers of a whole run. A layer that was replaced shows the model's own weights.
namespace attention {

using HeadVisit = std::function<void(int layer, int head, kernels::Block<const float> weights)>;

/// Visits the weights (`queries` × all keys) of every head, layer by layer. A layer's heads are
/// visited on several threads at once. `cancelled` is asked before each layer; false if it was.
bool forEachHead(const ModelRun &run, AttentionKind kind, Span queries, const HeadVisit &visit,
                 const std::function<bool()> &cancelled = {});

HeadSummariser summariserOf(const ModelRun &run, AttentionKind kind);
/// Layer by layer. Empty if cancelled.
std::vector<HeadSummary> summariseHeads(const ModelRun &run, AttentionKind kind = {},
                                        const std::function<bool()> &cancelled = {});

/// For each layer, the likeliest tokens if it were the last. Empty if the model predicts nothing.
QList<QList<LikelyToken>> layerPredictions(const ModelRun &run, int count);

} // namespace attention
