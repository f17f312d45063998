#pragma once

#include "core/io/files/elements.h"
#include "core/io/files/table.h"

namespace attention {

/// Row-major numbers with any number of axes. They are converted only when a part is asked for.
struct Array {
    QList<qint64> shape;
    ElementType type;
    const char *data = nullptr;
    std::shared_ptr<const void> owner; ///< keeps `data` alive

    static Array holding(const QList<qint64> &shape, ElementType type, const QByteArray &elements);

    /// Matrix number `index`, if all the numbers are taken as matrices of this size. Throws an
    /// Error past the limits, or naming the first entry that is not finite; a mask may have -inf.
    Matrix matrix(qint64 index, qint64 rows, qint64 columns, bool isMask = false) const;
    /// As in "2×1×3×3".
    QString shapeText() const;
};

/// Throws an Error if an axis is empty or past the limits.
void checkShape(const QList<qint64> &shape);
/// Throws an Error if so many bytes of numbers are past the limit.
void requireArraySize(qint64 bytes);

} // namespace attention
