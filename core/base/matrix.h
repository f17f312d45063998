#pragma once

#include "core/kernels/attention.h"

#include <QtGlobal>

#include <functional>
#include <initializer_list>
#include <memory>

namespace attention {

/// Row-major doubles. Copies share their numbers until one is written to, so a whole scene can be
/// copied for undo or for another thread at almost no cost.
class Matrix {
public:
    Matrix() = default;
    Matrix(int rows, int columns, double fill = 0);
    Matrix(std::initializer_list<std::initializer_list<double>> rows);
    /// For results that are about to be written in full.
    static Matrix uninitialized(int rows, int columns);
    /// Takes no memory until its numbers are first read, on any thread. `make` then gives them.
    /// They must be finite, and have this shape and extent.
    static Matrix deferred(int rows, int columns, kernels::Extent extent,
                           std::function<Matrix()> make);

    /// Entry (row, column) is entry(row, column).
    template <class Function>
    static Matrix generate(int rows, int columns, Function entry) {
        Matrix result = uninitialized(rows, columns);
        const auto target = result.edit();
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column)
                target.row(row)[column] = entry(row, column);
        return result;
    }

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }
    std::ptrdiff_t size() const { return std::ptrdiff_t(m_rows) * m_columns; }
    bool empty() const { return size() == 0; }
    bool isDeferred() const { return m_deferred != nullptr; }
    bool contains(int row, int column) const {
        return row >= 0 && row < m_rows && column >= 0 && column < m_columns;
    }

    double operator()(int row, int column) const {
        Q_ASSERT(contains(row, column));
        return view().row(row)[column];
    }
    void set(int row, int column, double value) {
        Q_ASSERT(contains(row, column));
        edit().row(row)[column] = value;
    }

    kernels::Block<const double> view() const {
        return {(m_deferred ? made() : *this).m_data.get(), m_rows, m_columns, m_columns};
    }
    kernels::Block<double> edit();

    Matrix transposed() const;
    kernels::Extent extent() const;
    double largestMagnitude() const;

    /// The same for copies of one matrix that neither side has written to.
    const void *identity() const {
        return m_deferred ? static_cast<const void *>(m_deferred.get()) : m_data.get();
    }
    bool sharesDataWith(const Matrix &other) const { return identity() == other.identity(); }
    bool operator==(const Matrix &other) const;

private:
    struct Deferred;

    const Matrix &made() const;

    std::shared_ptr<double> m_data;
    std::shared_ptr<Deferred> m_deferred; ///< in the place of m_data
    int m_rows = 0;
    int m_columns = 0;
};

} // namespace attention
