#pragma once

#include "core/io/tables/table_file.h"
#include "core/io/tables/table_load.h"

namespace attention {

/// Whether the user must state the WeightsLayout of a table from this file. An array has no names,
/// so nothing shows which way round a square one is, and libraries differ.
inline bool fitsEitherLayout(const TableLoad &load, const QString &path) {
    const Matrix &matrix = load.table.matrix;
    return isWeights(load.stage) && isArrayFile(path) && matrix.rows() > 1 &&
           matrix.rows() == matrix.columns();
}

} // namespace attention
