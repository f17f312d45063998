#include "core/base/matrix.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>
#include <new>

namespace attention {
namespace {

constexpr std::align_val_t alignment{64};
constexpr std::size_t smallestKept = 64 << 10;

// Keeps recently freed large buffers: in a drag, fresh ones would cost more in page faults than
// the arithmetic that fills them.
class BufferPool {
public:
    double *take(std::size_t bytes) {
        const std::lock_guard lock(m_mutex);
        const auto found = std::find_if(m_spare.rbegin(), m_spare.rend(),
                                        [&](const Spare &s) { return s.bytes == bytes; });
        if (found != m_spare.rend()) {
            double *data = found->data;
            m_spare.erase(std::next(found).base());
            m_bytes -= bytes;
            return data;
        }
        void *data = ::operator new(bytes, alignment, std::nothrow);
        while (!data && !m_spare.empty())
            dropOldest();
        return static_cast<double *>(data ? data : ::operator new(bytes, alignment));
    }

    void give(double *data, std::size_t bytes) {
        const std::lock_guard lock(m_mutex);
        m_spare.push_back({data, bytes});
        m_bytes += bytes;
        while (m_bytes > mostBytes || m_spare.size() > mostBuffers)
            dropOldest();
    }

private:
    void dropOldest() {
        ::operator delete(m_spare.front().data, alignment);
        m_bytes -= m_spare.front().bytes;
        m_spare.pop_front();
    }

    struct Spare {
        double *data;
        std::size_t bytes;
    };
    static constexpr std::size_t mostBytes = 280 << 20;
    static constexpr std::size_t mostBuffers = 96; // The stages of a block with a dozen heads.

    std::mutex m_mutex;
    std::deque<Spare> m_spare;
    std::size_t m_bytes = 0;
};

BufferPool &pool() {
    static auto *const instance = new BufferPool; // Outlives every static Matrix.
    return *instance;
}

} // namespace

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
    if (bytes < smallestKept) {
        // One plain allocation is several times as fast as an aligned one and its counter.
        std::size_t room = bytes + std::size_t(alignment);
        auto block = std::make_shared_for_overwrite<double[]>(room / sizeof(double));
        void *start = block.get();
        std::align(std::size_t(alignment), bytes, start, room);
        result.m_data = {std::move(block), static_cast<double *>(start)};
        return result;
    }
    result.m_data.reset(pool().take(bytes), [bytes](double *data) { pool().give(data, bytes); });
    return result;
}

kernels::Block<double> Matrix::edit() {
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
    return empty() ? kernels::Extent{} : kernels::extentOf(view());
}

double Matrix::largestMagnitude() const {
    const auto [lowest, highest] = extent();
    return std::max(-lowest, highest);
}

bool Matrix::operator==(const Matrix &other) const {
    return m_rows == other.m_rows && m_columns == other.m_columns &&
           (sharesDataWith(other) ||
            std::equal(m_data.get(), m_data.get() + size(), other.m_data.get()));
}

} // namespace attention
