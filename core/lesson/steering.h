#pragma once

#include "core/graph/snapshot.h"

// Moving a query or a key by hand, and finding inputs that put it there.
namespace attention {

/// False if a look-up, a norm or an earlier layer stands between the stage and its inputs.
bool canSteer(const Graph &graph, const Cell &stage);

/// The row of inputs that a row of Q or K, turned or not, is made from: its token's embedding, or
/// the row itself where it is given.
Cell inputRowOf(const Graph &graph, const Cell &row);

/// Those inputs after the change of least norm that moves `row` by distances[i] along plane[i].
/// The plane has one or two unit directions at right angles. No input leaves `range`; if that, or
/// the weights, put the place out of reach, the row goes as near to it as it can.
Row steered(const Snapshot &snapshot, const Cell &row, const std::vector<Row> &plane,
            std::array<double, 2> distances, Interval range);

} // namespace attention
