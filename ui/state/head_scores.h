#pragma once

#include "core/model/head_summary.h"
#include "core/model/run.h"
#include "core/teach/frame.h"

namespace attention {

/// What heads are compared by: a pattern, or else the most that a query gives to one of some keys.
/// A query or key may be several tokens, as a word is.
struct HeadQuestion {
    std::optional<HeadPattern> pattern;
    Span query;
    std::vector<Span> keys;

    bool operator==(const HeadQuestion &) const = default;
};

/// Layers × heads, each from 0 to 1. Empty if cancelled. If the user has `edited` a layer, its
/// weights are taken from there.
Matrix scoreHeads(const ModelRun &run, AttentionKind kind, const Snapshot *edited,
                  const HeadQuestion &question, const std::function<bool()> &cancelled);
/// 1 × heads, for a layer without its model. The question may not be a pattern.
Matrix scoreHeads(const Snapshot &snapshot, const HeadQuestion &question);

} // namespace attention
