#pragma once

#include <Eigen/Core>

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wignored-attributes" // Vector types as template arguments.
#endif

// The processor's widest vector of floats.
namespace attention::kernels {

namespace simd = Eigen::internal;
using Vector = simd::packet_traits<float>::type;

inline constexpr int lanes = simd::packet_traits<float>::size;

} // namespace attention::kernels
