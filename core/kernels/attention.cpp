#include "core/kernels/attention.h"

#include "core/kernels/eigen_map.h"
#include "core/kernels/tile.h"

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
void softmaxRow(const double *scores, double *weights, std::pair<int, int> kept, int query,
                const AttentionJob &job) {
    using Row = Eigen::Array<double, 1, Eigen::Dynamic>;
    constexpr double minusInfinity = -std::numeric_limits<double>::infinity();
    // Weights below e^floor become exactly 0: denormals would slow every later product.
    constexpr double floor = -690;

    const int keys = job.k.rows;
    const char *allowed = job.mask.allowed ? job.mask.allowed + query * job.mask.stride : nullptr;
    int first = job.mask.firstKey(query, keys), end = job.mask.endKey(query, keys);
    while (allowed && first < end && !allowed[first])
        ++first;
    while (allowed && first < end && !allowed[end - 1])
        --end;
    std::fill(weights + kept.first, weights + first, 0.0);
    std::fill(weights + end, weights + kept.second, 0.0);
    if (first == end)
        return;
    double sharpness = std::min(1 / job.divisor, std::numeric_limits<double>::max());
    if (job.slope != 0) {
        const int place = query + job.queryOffset;
        const double slope = job.slope;
        for (int key = first; key < end; ++key)
            weights[key] = scores[key] * sharpness - slope * double(std::abs(place - key));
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
    const double largest = source.maxCoeff();
    if (largest == minusInfinity) {
        result.setZero();
        return;
    }
    for (int key = first; key < end; ++key)
        weights[key] = expOfNegative(std::max((scores[key] - largest) * sharpness, floor));
    const double negligible = std::exp(floor + 1);
    const double inverseSum = 1 / result.sum();
    for (int key = first; key < end; ++key)
        weights[key] = weights[key] < negligible ? 0.0 : weights[key] * inverseSum;
}

} // namespace

void attend(const AttentionJob &job, int begin, int end) {
    const int keys = job.k.rows;
    Dense<double> scratch(job.weights.data ? 0 : end - begin, keys);
    const Block<double> weights = job.weights.data
                                      ? job.weights.rowRange(begin, end)
                                      : Block<double>{scratch.data(), end - begin, keys, keys};
    const Block<double> scores = job.scores.data ? job.scores.rowRange(begin, end) : weights;
    // Keys that no query here sees cannot reach the output.
    const int firstSeen = job.mask.firstKey(begin, keys), endSeen = job.mask.endKey(end - 1, keys);
    const int firstScored = job.scores.data ? 0 : firstSeen,
              endScored = job.scores.data ? keys : endSeen;
    const auto kept = job.weights.data ? std::pair(0, keys) : std::pair(firstSeen, endSeen);

    multiplyDoubles(job.q.rowRange(begin, end), job.k.rowRange(firstScored, endScored), true,
                    scores.columnRange(firstScored, endScored));
    for (int query = begin; query < end; ++query)
        softmaxRow(scores.row(query - begin), weights.row(query - begin), kept, query, job);
    multiplyDoubles(weights.columnRange(firstSeen, endSeen).readOnly(),
                    job.v.rowRange(firstSeen, endSeen), false, job.output.rowRange(begin, end));
}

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
    multiplyDoubles(left, right, false, result);
    if (bias)
        mapped(result).rowwise() += Eigen::Map<const Eigen::RowVectorXd>(bias, result.columns);
}

void silu(Block<const double> x, Block<double> result) {
    mapped(result).array() = mapped(x).array() / (1 + (-mapped(x).array()).exp());
}

Extent extentOf(Block<const double> values) {
    // Rows without gaps are read in longer runs, which still fit the first cache.
    constexpr std::ptrdiff_t longestRun = 2048;
    const int together = values.stride == values.columns
                             ? int(std::max<std::ptrdiff_t>(1, longestRun / values.columns))
                             : 1;
    Extent extent{values.data[0], values.data[0]};
    for (int row = 0; row < values.rows; row += together) {
        const Eigen::Map<const Eigen::ArrayXd> entries(
            values.row(row), Eigen::Index(values.columns) * std::min(together, values.rows - row));
        extent.lowest = std::min(extent.lowest, entries.minCoeff());
        extent.highest = std::max(extent.highest, entries.maxCoeff());
    }
    return extent;
}

} // namespace attention::kernels
