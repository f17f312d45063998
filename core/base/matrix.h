#pragma once

#include "core/kernels/attention.h"

#include <QtGlobal>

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
        return {m_data.get(), m_rows, m_columns, m_columns};
    }
    kernels::Block<double> edit();

    Matrix transposed() const;
    kernels::Extent extent() const;
    double largestMagnitude() const;

    /// True for copies of one matrix that neither side has written to.
    bool sharesDataWith(const Matrix &other) const { return m_data == other.m_data; }
    bool operator==(const Matrix &other) const;

private:
    std::shared_ptr<double> m_data;
    int m_rows = 0;
    int m_columns = 0;
};

} // namespace attention
