#include "core/kernels/attention.h"

#include "core/kernels/eigen_map.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace attention::kernels {
namespace {

// Stable softmax of one query's scores. `weights` may be the same memory as `scores`.
template <class T>
void softmaxRow(const T *scores, T *weights, int keys, int query, const AttentionJob<T> &job) {
    using Row = Eigen::Array<T, 1, Eigen::Dynamic>;
    constexpr T minusInfinity = -std::numeric_limits<T>::infinity();
    // Weights below e^floor become exactly 0: denormals would slow every later product.
    constexpr T floor = std::is_same_v<T, float> ? -70 : -690;

    const int first = job.mask.firstKey(query, keys), end = job.mask.endKey(query, keys);
    std::fill(weights, weights + first, T(0));
    std::fill(weights + end, weights + keys, T(0));
    if (first == end)
        return;
    T sharpness = std::min(1 / job.divisor, std::numeric_limits<T>::max());
    if (job.slope != 0) {
        const int place = query + job.queryOffset;
        const T slope = job.slope;
        for (int key = first; key < end; ++key)
            weights[key] = scores[key] * sharpness - slope * T(std::abs(place - key));
        scores = weights;
        sharpness = 1;
    }
    if (job.mask.allowed) {
        const char *allowed = job.mask.allowed + query * job.mask.stride;
        for (int key = first; key < end; ++key)
            weights[key] = allowed[key] ? scores[key] : minusInfinity;
        scores = weights;
    }
    const Eigen::Map<const Row> source(scores + first, end - first);
    Eigen::Map<Row> result(weights + first, end - first);
    const T largest = source.maxCoeff();
    if (largest == minusInfinity) {
        result.setZero();
        return;
    }
    result = ((source - largest) * sharpness).max(floor).exp();
    const T negligible = std::exp(floor + 1);
    const T inverseSum = 1 / result.sum();
    for (int key = first; key < end; ++key)
        weights[key] = weights[key] < negligible ? T(0) : weights[key] * inverseSum;
}

} // namespace

template <class T>
void attend(const AttentionJob<T> &job, int begin, int end) {
    const int keys = job.k.rows;
    Dense<T> scratch(job.weights.data ? 0 : end - begin, keys);
    const Block<T> weights = job.weights.data ? job.weights.rowRange(begin, end)
                                              : Block<T>{scratch.data(), end - begin, keys, keys};
    const Block<T> scores = job.scores.data ? job.scores.rowRange(begin, end) : weights;
    // Keys that no query here sees cannot reach the output.
    const int firstSeen = job.mask.firstKey(begin, keys), endSeen = job.mask.endKey(end - 1, keys);
    const int firstScored = job.scores.data ? 0 : firstSeen,
              endScored = job.scores.data ? keys : endSeen;

    mapped(scores.columnRange(firstScored, endScored)).noalias() =
        mapped(job.q.rowRange(begin, end)) *
        mapped(job.k.rowRange(firstScored, endScored)).transpose();
    for (int query = begin; query < end; ++query)
        softmaxRow(scores.row(query - begin), weights.row(query - begin), keys, query, job);
    mapped(job.output.rowRange(begin, end)).noalias() =
        mapped(weights.columnRange(firstSeen, endSeen).readOnly()) *
        mapped(job.v.rowRange(firstSeen, endSeen));
}

template void attend(const AttentionJob<float> &, int, int);
template void attend(const AttentionJob<double> &, int, int);

void multiply(Block<const double> left, Block<const double> right, const double *bias,
              Block<double> result) {
    mapped(result).noalias() = mapped(left) * mapped(right);
    if (bias)
        mapped(result).rowwise() += Eigen::Map<const Eigen::RowVectorXd>(bias, result.columns);
}

void silu(Block<const double> x, Block<double> result) {
    mapped(result).array() = mapped(x).array() / (1 + (-mapped(x).array()).exp());
}

Extent extentOf(Block<const double> values) {
    Extent extent{values.data[0], values.data[0]};
    for (int row = 0; row < values.rows; ++row) {
        const Eigen::Map<const Eigen::ArrayXd> entries(values.row(row), values.columns);
        extent.lowest = std::min(extent.lowest, entries.minCoeff());
        extent.highest = std::max(extent.highest, entries.maxCoeff());
    }
    return extent;
}

} // namespace attention::kernels
