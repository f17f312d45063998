#include "core/kernels/attention.h"

#include "core/kernels/eigen_map.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <numeric>

namespace attention::kernels {
namespace {

// e^x for x from −700 to 0, in a form that vectorises. Eigen's is slower, as it divides and allows
// for any x. With x = n ln 2 + r, this is the Taylor series of e^r, with n added to its exponent.
double expOfNegative(double x) {
    constexpr double roundsToWhole = 0x1.8p52; // Added to it, n lands in the lowest bits.
    constexpr double ln2High = 0x1.62e42feep-1, ln2Low = 0x1.a39ef35793c76p-33;
    const double shifted = x * std::numbers::log2e + roundsToWhole, n = shifted - roundsToWhole;
    const double r = x - n * ln2High - n * ln2Low, r2 = r * r, r4 = r2 * r2;
    const double low = 1 / 2.0 + r * (1 / 6.0) + r2 * (1 / 24.0 + r * (1 / 120.0));
    const double middle = 1 / 720.0 + r * (1 / 5040.0) + r2 * (1 / 40320.0 + r * (1 / 362880.0));
    const double high = 1 / 3628800.0 + r * (1 / 39916800.0) + r2 * (1 / 479001600.0);
    const double series = 1 + (r + r2 * (low + r4 * (middle + r4 * high)));
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(series) +
                                 (std::bit_cast<std::uint64_t>(shifted) << 52));
}

// Stable softmax of one query's scores. `weights` may be the same memory as `scores`.
// Of the masked keys, only those in the range `kept` get their zeros.
template <class T>
void softmaxRow(const T *scores, T *weights, std::pair<int, int> kept, int query,
                const AttentionJob<T> &job) {
    using Row = Eigen::Array<T, 1, Eigen::Dynamic>;
    constexpr T minusInfinity = -std::numeric_limits<T>::infinity();
    // Weights below e^floor become exactly 0: denormals would slow every later product.
    constexpr T floor = std::is_same_v<T, float> ? -70 : -690;

    const int keys = job.k.rows;
    const char *allowed = job.mask.allowed ? job.mask.allowed + query * job.mask.stride : nullptr;
    int first = job.mask.firstKey(query, keys), end = job.mask.endKey(query, keys);
    while (allowed && first < end && !allowed[first])
        ++first;
    while (allowed && first < end && !allowed[end - 1])
        --end;
    std::fill(weights + kept.first, weights + first, T(0));
    std::fill(weights + end, weights + kept.second, T(0));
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
    if (allowed) {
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
    if constexpr (std::is_same_v<T, float>)
        result = ((source - largest) * sharpness).max(floor).exp();
    else
        for (int key = first; key < end; ++key)
            weights[key] = expOfNegative(std::max((scores[key] - largest) * sharpness, floor));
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
    const auto kept = job.weights.data ? std::pair(0, keys) : std::pair(firstSeen, endSeen);

    mapped(scores.columnRange(firstScored, endScored)).noalias() =
        mapped(job.q.rowRange(begin, end)) *
        mapped(job.k.rowRange(firstScored, endScored)).transpose();
    for (int query = begin; query < end; ++query)
        softmaxRow(scores.row(query - begin), weights.row(query - begin), kept, query, job);
    mapped(job.output.rowRange(begin, end)).noalias() =
        mapped(weights.columnRange(firstSeen, endSeen).readOnly()) *
        mapped(job.v.rowRange(firstSeen, endSeen));
}

template void attend(const AttentionJob<float> &, int, int);
template void attend(const AttentionJob<double> &, int, int);

void attendBackward(const BackwardJob &job) {
    const auto addTimes = [](double factor, const double *row, double *sum, int width) {
        for (int column = 0; column < width; ++column)
            sum[column] += factor * row[column];
    };
    Eigen::VectorXd ofWeights(job.k.rows);
    for (int query = 0; query < job.q.rows; ++query) {
        const double *weights = job.weights.row(query), *ofOutput = job.ofOutput.row(query);
        int first = 0, end = job.k.rows;
        while (first < end && weights[first] == 0)
            ++first;
        while (first < end && weights[end - 1] == 0)
            --end;
        double mean = 0;
        for (int key = first; key < end; ++key) {
            ofWeights[key] =
                std::inner_product(ofOutput, ofOutput + job.v.columns, job.v.row(key), 0.0);
            mean += weights[key] * ofWeights[key];
            addTimes(weights[key], ofOutput, job.ofV.row(key), job.v.columns);
        }
        for (int key = first; key < end; ++key) {
            const double ofScore = weights[key] * (ofWeights[key] - mean) / job.divisor;
            addTimes(ofScore, job.k.row(key), job.ofQ.row(query), job.q.columns);
            addTimes(ofScore, job.q.row(query), job.ofK.row(key), job.q.columns);
        }
    }
}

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
