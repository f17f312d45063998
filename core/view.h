#pragma once

#include "core/cell.h"

namespace attention {

/// How figures show the difference from a pinned scene.
enum class Comparison { Off, Change, SideBySide };

/// A run of rows or columns.
struct Span {
    int first = 0;
    int count = 0;

    int end() const { return first + count; }
    bool contains(int index) const { return index >= first && index < end(); }
    bool operator==(const Span &) const = default;
};

/// What is on show. It is not saved with the scene and not undone.
struct View {
    QString figure = "overview"; ///< a name from the figure catalogue
    int head = 0;
    std::optional<Cell> selection;
    std::optional<int> follow;  ///< the one query that is not dimmed
    std::optional<Cell> slider; ///< the input that the what-if chart sweeps
    QList<Cell> hidden;         ///< regions that show "?", as does all that is computed from them
    int decimals = 3;
    Comparison comparison = Comparison::Off;
    std::array<int, 2> planeAxes{0, 2}; ///< the columns that the plane charts plot
    int firstLine = 0;                  ///< the token at the top of the line view
    QMap<Axis, Span> zoom;              ///< the part of an axis on show, if not all of it

    bool operator==(const View &) const = default;
};

} // namespace attention
