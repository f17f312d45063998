#pragma once

#include "core/io/tables/grid.h"

namespace attention::cells {

/// Summary is Skipped, with its reason. An Unclear row could be headings or numbers.
enum class RowRole { Headings, Kept, Skipped, Summary, Unclear };
enum class ColumnRole { Name, Trait, Skipped };

/// A grid, and what each of its rows and columns is for. A plain value, cheap to copy.
struct Roles {
    std::shared_ptr<const Grid> grid;
    std::vector<RowRole> rows; ///< at most one has the headings
    std::vector<ColumnRole> columns;
    std::vector<int> order; ///< of the columns in the table

    std::vector<const Row *> rowsThatAre(RowRole role) const;
    std::vector<int> columnsThatAre(ColumnRole role) const;
    /// As programs write a labelled matrix, and forms never do.
    bool hasEmptyCorner() const;
    /// One for each column, or none. Where a form asks several columns one question, as in "Do you
    /// care? [cheap]" or "I care about: cheap", `isShort` leaves out the question.
    QStringList headings(bool isShort = false) const;
};

/// What the user says in place of the rules. An empty list leaves that choice to them.
struct RoleChoice {
    QStringList traits, names; ///< columns by heading, or by number from 1
    QList<int> skippedRows;    ///< as Row::number
};

/// By the rules in docs/importing.md. Throws an Error if there are no numbers, or no such column.
Roles proposeRoles(Grid grid, const RoleChoice &choice = {});

/// True for `first`, `first` + 1, … as pandas and R number rows and columns that have no names.
bool counts(const QStringList &cells, int first, const QString &prefix = {});
/// True if the last row would be skipped for its numbers alone, but for an apostrophe on its name.
bool endsLikeSummary(const Matrix &matrix);

} // namespace attention::cells
