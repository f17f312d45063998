#pragma once

#include "core/kernels/block.h"

#include <Eigen/Core>
#include <type_traits>

namespace attention::kernels {

template <class T>
using Dense = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// The block as an Eigen matrix, without a copy.
template <class T>
auto mapped(Block<T> block) {
    using Plain = Dense<std::remove_const_t<T>>;
    using Viewed = std::conditional_t<std::is_const_v<T>, const Plain, Plain>;
    return Eigen::Map<Viewed, Eigen::Unaligned, Eigen::OuterStride<>>(
        block.data, block.rows, block.columns, Eigen::OuterStride<>(block.stride));
}

} // namespace attention::kernels
