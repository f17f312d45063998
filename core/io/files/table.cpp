#include "core/io/files/table.h"

#include "core/base/limits.h"

#include <cmath>

namespace attention {

Error tooManyRows() {
    return Error(
        trn("the table has more rows than the limit of %n {token|tokens}", limits::tokens));
}

Error tooManyColumns() {
    return Error(trn("the table has more columns than the limit of %n {feature|features}",
                     limits::features));
}

ArrayLayout::ArrayLayout(const QList<qint64> &shape, ElementType type, bool columnMajor)
    : m_type(type), m_columnMajor(columnMajor) {
    if (shape.contains(0))
        throw Error(tr("the array is empty"));
    const qsizetype axes = shape.size();
    for (qsizetype axis = 0; axis + 2 < axes; ++axis)
        if (shape[axis] != 1)
            throw Error(trn("the array has %n {axis|axes}, and axis %1 has length %2; save one "
                            "matrix of the batch, such as array[0]",
                            axes)
                            .arg(axis)
                            .arg(shape[axis]));
    const qint64 rows = shape.value(axes - 2, 1);
    const qint64 columns = shape.value(axes - 1, 1);
    if (rows > limits::tokens)
        throw tooManyRows();
    if (columns > limits::features)
        throw tooManyColumns();
    m_rows = int(rows);
    m_columns = int(columns);
}

Table ArrayLayout::read(const char *data) const {
    Matrix matrix = m_columnMajor ? Matrix::uninitialized(m_columns, m_rows)
                                  : Matrix::uninitialized(m_rows, m_columns);
    convertElements(data, m_type, matrix.size(), matrix.edit().row(0));
    if (m_columnMajor)
        matrix = matrix.transposed();
    for (int row = 0; row < m_rows; ++row)
        for (int column = 0; column < m_columns; ++column)
            if (!std::isfinite(matrix(row, column)))
                throw Error(tr("row %1, column %2: %3 is not a finite number")
                                .arg(row + 1)
                                .arg(column + 1)
                                .arg(matrix(row, column)));
    return {matrix};
}

} // namespace attention
