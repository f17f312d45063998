#pragma once

#include "core/io/tables/csv_grid.h"

#include <QStringList>

#include <optional>

namespace attention::csv {

/// Where in a grid the headings, names and numbers are.
struct Layout {
    std::vector<const Row *> body; ///< points into the grid
    QStringList headings;          ///< empty, or one per grid column, as written
    std::optional<int> nameColumn;
    std::vector<int> numberColumns;
    QStringList notes;
};

/// Throws an Error if there are no numbers, or if the first row could be headings or data.
Layout findLayout(const Grid &grid);

} // namespace attention::csv
