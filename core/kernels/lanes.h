#pragma once

#include "core/kernels/block.h"

#include <Eigen/Core>

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wignored-attributes" // Vector types as template arguments.
#endif

// The processor's widest vectors.
namespace attention::kernels {

namespace simd = Eigen::internal;

template <class T>
using VectorOf = typename simd::packet_traits<T>::type;
template <class T>
inline constexpr int lanesOf = simd::packet_traits<T>::size;

using Vector = VectorOf<float>;
inline constexpr int lanes = lanesOf<float>;

/// `to` has at least from's shape, turned.
template <class T>
void transposeBlock(Block<const T> from, Block<T> to) {
    constexpr int side = lanesOf<T>;
    const int rows = from.rows / side * side, columns = from.columns / side * side;
    for (int row = 0; row < rows; row += side) {
        for (int column = 0; column < columns; column += side) {
            simd::PacketBlock<VectorOf<T>, side> square;
            for (int lane = 0; lane < side; ++lane)
                square.packet[lane] = simd::ploadu<VectorOf<T>>(from.row(row + lane) + column);
            simd::ptranspose(square);
            for (int lane = 0; lane < side; ++lane)
                simd::pstoreu(to.row(column + lane) + row, square.packet[lane]);
        }
    }
    for (int column = rows < from.rows ? 0 : columns; column < from.columns; ++column)
        for (int row = column < columns ? rows : 0; row < from.rows; ++row)
            to.row(column)[row] = from.row(row)[column];
}

} // namespace attention::kernels
