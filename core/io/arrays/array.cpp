#include "core/io/arrays/array.h"

#include "core/base/limits.h"

#include <cmath>

namespace attention {

Array Array::holding(const QList<qint64> &shape, ElementType type, const QByteArray &elements) {
    const auto kept = std::make_shared<const QByteArray>(elements);
    return {shape, type, kept->constData(), kept};
}

Matrix Array::matrix(qint64 index, qint64 rows, qint64 columns, bool isMask) const {
    checkShape({rows, columns});
    Matrix part = Matrix::uninitialized(int(rows), int(columns));
    convertElements(data + index * part.size() * type.bytes, type, part.size(), part.edit().row(0));
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            if (const double value = part(row, column);
                !std::isfinite(value) && (!isMask || std::isnan(value) || value > 0))
                throw Error(tr("row %1, column %2: %3 is not a finite number")
                                .arg(row + 1)
                                .arg(column + 1)
                                .arg(value));
    return part;
}

QString Array::shapeText() const {
    QStringList lengths;
    for (const qint64 length : shape)
        lengths << QString::number(length);
    return lengths.join(u'×');
}

void checkShape(const QList<qint64> &shape) {
    if (shape.contains(0))
        throw Error(tr("the array is empty"));
    if (shape.value(shape.size() - 1) > limits::features)
        throw tooManyColumns();
    if (std::ranges::any_of(shape, [](qint64 length) { return length > limits::tokens; }))
        throw tooManyRows();
}

void requireArraySize(qint64 bytes) {
    if (bytes > limits::fileBytes)
        throw Error(tr("the array is larger than the limit of %1 MB").arg(limits::fileBytes >> 20));
}

} // namespace attention
