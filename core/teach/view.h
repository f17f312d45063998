#pragma once

#include "core/graph/graph.h"

namespace attention {

enum class Writer { Absent, Ready, Writing };

/// What is on show. It is not undone, and is saved only as a step of a lesson.
struct View {
    QString figure = "table"; ///< a name from the figure catalogue
    int head = 0;
    std::optional<Cell> selection;
    std::optional<int> follow;  ///< the one query that is not dimmed
    std::optional<Cell> slider; ///< the input that the what-if chart sweeps
    QList<Cell> hidden;         ///< regions that show "?", as does all that is computed from them
    QList<Cell> revealed;       ///< regions that the step on show hid until a click
    QList<Cell> covered;        ///< those of `hidden` that are no question, and are left blank
    int decimals = 3;
    Comparison comparison = Comparison::Off;
    Framing framing;
    /// How many beats of the figure's motion have been played; nothing once they all have.
    std::optional<double> progress;
    /// While an arrow is dragged, the two directions of its plane, which would otherwise turn.
    std::vector<Row> heldPlane;
    Writer writer = Writer::Absent; ///< whether a running model follows the scene

    bool operator==(const View &) const = default;
};

} // namespace attention
