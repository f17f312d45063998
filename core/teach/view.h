#pragma once

#include "core/graph/graph.h"

namespace attention {

/// What is on show. It is not undone, and is saved only as a step of a lesson.
struct View {
    QString figure = "overview"; ///< a name from the figure catalogue
    int head = 0;
    std::optional<Cell> selection;
    std::optional<int> follow;  ///< the one query that is not dimmed
    std::optional<Cell> slider; ///< the input that the what-if chart sweeps
    QList<Cell> hidden;         ///< regions that show "?", as does all that is computed from them
    QList<Cell> revealed;       ///< regions that the step on show hid until a click
    int decimals = 3;
    Comparison comparison = Comparison::Off;
    Framing framing;

    bool operator==(const View &) const = default;
};

} // namespace attention
