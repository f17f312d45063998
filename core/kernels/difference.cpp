#include "core/kernels/difference.h"

#include "core/kernels/eigen_map.h"

namespace attention::kernels {

double largestDifference(Block<const double> a, Block<const double> b) {
    return (mapped(a) - mapped(b)).cwiseAbs().maxCoeff();
}

} // namespace attention::kernels
