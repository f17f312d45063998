#pragma once

#include "core/scene/model_sizes.h"

#include <QMap>

#include <array>
#include <optional>

namespace attention {

enum class Axis;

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

/// Which part of a large scene the figures show, and which way round.
struct Framing {
    std::array<int, 2> planeAxes{0, 2}; ///< the columns that the chart of values plots
    int firstLine = 0;                  ///< the token at the top of the line view
    QMap<Axis, Span> zoom;              ///< the part of an axis on show, if not all of it
    bool queriesInColumns = false;      ///< every matrix is drawn transposed: a token is a column
    std::optional<ModelSizes> sizes;    ///< whose cost is shown, if not the scene's

    bool operator==(const Framing &) const = default;
};

} // namespace attention
