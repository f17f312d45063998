#pragma once

#include "core/base/error.h"
#include "core/base/matrix.h"
#include "core/base/messages.h"
#include "core/io/files/elements.h"

#include <QStringList>

namespace attention {

/// What every reader of numbers gives. The matrix is not empty, within the limits, and finite.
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

/// An array in a binary file, known from its header alone.
class ArrayLayout {
public:
    /// One axis is one row, and leading axes of length 1 are dropped. Throws an Error if what is
    /// left is no matrix or is past the limits.
    ArrayLayout(const QList<qint64> &shape, ElementType type, bool columnMajor = false);

    qint64 bytes() const { return qint64(m_rows) * m_columns * m_type.bytes; }
    /// `data` holds bytes() bytes. Throws an Error naming the first entry that is not finite.
    Table read(const char *data) const;

private:
    ElementType m_type;
    bool m_columnMajor;
    int m_rows = 1;
    int m_columns = 1;
};

} // namespace attention
