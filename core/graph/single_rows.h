#pragma once

#include "core/graph/snapshot.h"

// One query's attention on its own, without the n × m matrices.
namespace attention {

/// The query's entries of Scores or Scaled for some keys. The row has a place for every key.
Row scoresOf(const Snapshot &snapshot, const Cell &row, Span keys);

/// The keys in the cache once a query has arrived: its own and the earlier ones, or all of a
/// context, less those that a window has left behind.
Span keysKept(const Scene &scene, int query);
/// True if the mask lets the query see a key that arrives after it.
bool looksAhead(const Scene &scene, int query);

/// What a query gets from the cache on arrival.
struct CachedStep {
    CachedStep(const Snapshot &snapshot, int head, int query);

    Span kept;
    Row weights; ///< one for each key; zero outside `kept`
    Row output;
};

} // namespace attention
