#include "core/base/matrix.h"

#include "core/base/buffer_pool.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>

namespace attention {
namespace {

constexpr std::size_t alignment = 64, smallestPooled = 64 << 10;

} // namespace

struct Matrix::Deferred {
    kernels::Extent extent;
    std::function<Matrix()> make;
    std::mutex mutex;
    std::atomic<bool> isMade = false;
    Matrix made;
};

Matrix::Matrix(int rows, int columns, double fill) : Matrix(uninitialized(rows, columns)) {
    std::fill_n(m_data.get(), size(), fill);
}

Matrix::Matrix(std::initializer_list<std::initializer_list<double>> rows)
    : Matrix(uninitialized(int(rows.size()), int(rows.begin()->size()))) {
    double *next = m_data.get();
    for (const auto &row : rows) {
        Q_ASSERT(int(row.size()) == m_columns);
        next = std::copy_n(row.begin(), m_columns, next);
    }
}

Matrix Matrix::uninitialized(int rows, int columns) {
    Q_ASSERT(rows >= 0 && columns >= 0);
    Matrix result;
    result.m_rows = rows;
    result.m_columns = columns;
    const std::size_t bytes = result.size() * sizeof(double);
    if (bytes < smallestPooled) {
        // One plain allocation is several times as fast as an aligned one and its counter.
        std::size_t room = bytes + alignment;
        auto block = std::make_shared_for_overwrite<double[]>(room / sizeof(double));
        void *start = block.get();
        std::align(alignment, bytes, start, room);
        result.m_data = {std::move(block), static_cast<double *>(start)};
        return result;
    }
    result.m_data = std::static_pointer_cast<double>(pooledBuffer(bytes));
    return result;
}

Matrix Matrix::deferred(int rows, int columns, kernels::Extent extent,
                        std::function<Matrix()> make) {
    Matrix result;
    result.m_rows = rows;
    result.m_columns = columns;
    result.m_deferred = std::make_shared<Deferred>();
    result.m_deferred->extent = extent;
    result.m_deferred->make = std::move(make);
    return result;
}

const Matrix &Matrix::made() const {
    Deferred &deferred = *m_deferred;
    if (deferred.isMade)
        return deferred.made;
    const std::lock_guard lock(deferred.mutex);
    if (!deferred.isMade) {
        deferred.made = deferred.make();
        deferred.make = {};
        deferred.isMade = true;
    }
    Q_ASSERT(deferred.made.m_data && deferred.made.m_rows == m_rows &&
             deferred.made.m_columns == m_columns);
    return deferred.made;
}

kernels::Block<double> Matrix::edit() {
    if (m_deferred)
        *this = Matrix(made());
    if (m_data.use_count() > 1) {
        Matrix copy = uninitialized(m_rows, m_columns);
        std::copy_n(m_data.get(), size(), copy.m_data.get());
        *this = std::move(copy);
    }
    return {m_data.get(), m_rows, m_columns, m_columns};
}

Matrix Matrix::transposed() const {
    return generate(m_columns, m_rows, [from = view()](int i, int j) { return from.row(j)[i]; });
}

kernels::Extent Matrix::extent() const {
    if (m_deferred)
        return m_deferred->extent;
    return empty() ? kernels::Extent{} : kernels::extentOf(view());
}

double Matrix::largestMagnitude() const {
    const auto [lowest, highest] = extent();
    return std::max(-lowest, highest);
}

bool Matrix::operator==(const Matrix &other) const {
    if (m_rows != other.m_rows || m_columns != other.m_columns)
        return false;
    if (sharesDataWith(other))
        return true;
    if (isDeferred() && other.isDeferred() && // These can often be told apart unread.
        (extent().lowest != other.extent().lowest || extent().highest != other.extent().highest))
        return false;
    return std::equal(view().data, view().data + size(), other.view().data);
}

} // namespace attention
