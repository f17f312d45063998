#pragma once

#include "core/base/error.h"
#include "core/base/matrix.h"
#include "core/base/messages.h"

#include <QStringList>

namespace attention {

/// What every reader of numbers gives. The matrix is not empty, and is within the limits.
struct Table {
    Matrix matrix;
    QStringList rowLabels;    ///< empty, or one per row
    QStringList columnLabels; ///< empty, or one per column
    QStringList notes;        ///< sentences on what was skipped or assumed

    Table transposed() const { return {matrix.transposed(), columnLabels, rowLabels, notes}; }
};

/// The refusals for a table past the limits.
Error tooManyRows();
Error tooManyColumns();

} // namespace attention
