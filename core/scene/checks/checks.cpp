#include "core/scene/checks/checks.h"

#include <cmath>

namespace attention::checks {

void refuse(const QString &key, const QString &cause) {
    throw Error(cause).within(key);
}

void checkLimit(const QString &key, qsizetype count, int limit, const char *complaint) {
    if (count > limit)
        refuse(key, trn(complaint, count).arg(limit));
}

void checkMatrix(const QString &key, const Matrix &matrix, Shape most) {
    if (matrix.empty())
        refuse(key, tr("is missing"));
    checkLimit(key, matrix.rows(), most.rows,
               QT_TR_N_NOOP("%n {row is|rows are} more than the limit of %1"));
    checkLimit(key, matrix.columns(), most.columns,
               QT_TR_N_NOOP("%n {column is|columns are} more than the limit of %1"));
    if (matrix.isDeferred()) // Its numbers are finite, and reading them would take memory.
        return;
    const double *first = matrix.view().data, *last = first + matrix.size();
    const double *bad = std::find_if(first, last, [](double v) { return !std::isfinite(v); });
    if (bad != last)
        refuse(key, tr("row %1, column %2 is not a finite number")
                        .arg((bad - first) / matrix.columns() + 1)
                        .arg((bad - first) % matrix.columns() + 1));
}

void checkBias(const QString &key, const Matrix &bias, const QString &owner, int width) {
    if (bias.empty())
        return;
    checkMatrix(key, bias, {limits::tokens, std::max(width, limits::features)});
    if (bias.rows() != 1)
        refuse(key, tr("must be a single row of numbers"));
    if (bias.columns() != width)
        refuse(key, trn("has %n {number|numbers}, but needs %1: one for each column of %2",
                        bias.columns())
                        .arg(width)
                        .arg(owner));
}

void checkLabels(const QString &key, const QStringList &labels, const QString &owner, int width) {
    if (!labels.isEmpty() && labels.size() != width)
        refuse(key,
               trn("has %n {label|labels}, but needs %1: one for each column of %2", labels.size())
                   .arg(width)
                   .arg(owner));
}

void checkRowPerToken(const QString &key, int rows, qsizetype tokens, bool ofContext) {
    if (rows != tokens)
        refuse(key,
               (ofContext ? trn("has %n {row|rows}, but needs %1: one for each context token", rows)
                          : trn("has %n {row|rows}, but needs %1: one for each token", rows))
                   .arg(tokens));
}

void checkShape(const QString &key, const Matrix &matrix, Shape needed, const QString &why) {
    checkMatrix(
        key, matrix,
        {std::max(needed.rows, limits::tokens), std::max(needed.columns, limits::features)});
    if (matrix.rows() != needed.rows || matrix.columns() != needed.columns)
        refuse(key, tr("is %1×%2, but needs to be %3×%4: %5")
                        .arg(matrix.rows())
                        .arg(matrix.columns())
                        .arg(needed.rows)
                        .arg(needed.columns)
                        .arg(why));
}

void checkPositive(const QString &key, double value) {
    if (!(value > 0) || !std::isfinite(value))
        refuse(key, tr("must be a positive number"));
}

} // namespace attention::checks
