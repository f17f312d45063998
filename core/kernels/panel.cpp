#include "core/kernels/panel.h"

#include "core/kernels/lanes.h"

#include <cmath>
#include <limits>
#include <numbers>
#include <unsupported/Eigen/SpecialFunctions>

namespace attention::kernels {
namespace {

using Flat = Eigen::Map<Eigen::ArrayXf>;
using ConstFlat = Eigen::Map<const Eigen::ArrayXf>;

// Weights below e^floor become exactly 0: denormals would slow every later product.
constexpr float exponentFloor = -60;

// Calls work(a float or a Vector, its first column) for each strip of a panel's tokens.
template <class Work>
void forEachStrip(int columns, Work work) {
    if (columns == 1)
        return work(0.0F, 0);
    for (int column = 0; column < columns; column += lanes)
        work(Vector{}, column);
}

template <class Store>
void withActivation(Activation activation, const ConstFlat &x, Store store) {
    constexpr float rootOfHalf = std::numbers::sqrt2_v<float> / 2;
    constexpr float rootOfTwoOverPi =
        std::numbers::sqrt2_v<float> * std::numbers::inv_sqrtpi_v<float>;
    switch (activation) {
    case Activation::Relu:
        return store(x.max(0.0F));
    case Activation::GeluErf:
        return store(0.5F * x * (1 + (x * rootOfHalf).erf()));
    case Activation::GeluTanh:
        return store(0.5F * x * (1 + (rootOfTwoOverPi * (x + 0.044715F * x.cube())).tanh()));
    case Activation::Silu:
        return store(x / (1 + (-x.max(exponentFloor)).exp()));
    }
}

template <class Lanes>
Lanes exponentialOrZero(Lanes x) {
    const Lanes floor = simd::pset1<Lanes>(exponentFloor);
    return simd::pandnot(simd::pexp(simd::pmax(x, floor)), simd::pcmp_lt(x, floor));
}

// One token's scores lie along the lanes.
void softmax(float sharpness, Flat scores) {
    scores = (scores - scores.maxCoeff()) * sharpness;
    Eigen::Index key = 0;
    for (; key + lanes <= scores.size(); key += lanes)
        simd::pstoreu(&scores[key], exponentialOrZero(simd::ploadu<Vector>(&scores[key])));
    for (; key < scores.size(); ++key)
        scores[key] = scores[key] < exponentFloor ? 0 : std::exp(scores[key]);
    scores /= scores.sum();
}

} // namespace

void transpose(Block<const float> from, Block<float> to) {
    transposeBlock(from, to);
}

void fillRows(const float *values, Panel panel) {
    for (int row = 0; row < panel.rows; ++row)
        std::fill_n(panel.row(row), panel.columns, values[row]);
}

void addScaled(ConstPanel change, const float *scales, Panel sums) {
    const int size = sums.rows * sums.columns;
    if (!scales)
        Flat(sums.data, size) += ConstFlat(change.data, size);
    for (int row = 0; scales && row < sums.rows; ++row)
        Flat(sums.row(row), sums.columns) += scales[row] * ConstFlat(change.row(row), sums.columns);
}

bool normalise(ConstPanel x, const NormView &norm, Panel result) {
    bool finite = true;
    forEachStrip(x.columns, [&]<class Lanes>(Lanes zero, int column) {
        const auto at = [&](int row) { return simd::ploadu<Lanes>(x.row(row) + column); };
        const auto all = [](float value) { return simd::pset1<Lanes>(value); };
        // A few features are thousands of times the rest, which one running sum would round away.
        const auto sumOf = [&](auto term) {
            constexpr int run = 24;
            Lanes total = zero;
            for (int first = 0; first < x.rows; first += run) {
                Lanes part = zero;
                for (int row = first; row < std::min(first + run, x.rows); ++row)
                    part += term(row);
                total += part;
            }
            return total;
        };
        const Lanes mean = norm.bias ? sumOf(at) / all(float(x.rows)) : zero;
        const Lanes squares = sumOf([&](int row) { return (at(row) - mean) * (at(row) - mean); });
        finite = finite && std::isfinite(simd::predux(squares));
        const Lanes inverse =
            all(1) / simd::psqrt<Lanes>(squares / all(float(x.rows)) + all(norm.epsilon));
        for (int row = 0; row < x.rows; ++row)
            simd::pstoreu(result.row(row) + column,
                          simd::pmadd<Lanes>((at(row) - mean) * inverse, all(norm.gain[row]),
                                             norm.bias ? all(norm.bias[row]) : zero));
    });
    return finite;
}

void activate(Activation activation, const float *gate, Panel values) {
    Flat flat(values.data, Eigen::Index(values.rows) * values.columns);
    withActivation(activation, {gate ? gate : values.data, flat.size()}, [&](const auto &active) {
        if (gate)
            flat *= active;
        else
            flat = active;
    });
}

void rotate(ConstPanel turns, Panel head) {
    const int half = head.rows / 2 * head.columns;
    const float *cosines = turns.data, *sines = cosines + half;
    float *upper = head.data, *lower = upper + half;
    for (int index = 0; index < half; ++index) {
        const float a = upper[index], b = lower[index];
        upper[index] = a * cosines[index] - b * sines[index];
        lower[index] = a * sines[index] + b * cosines[index];
    }
}

void softmaxColumns(float sharpness, Panel scores) {
    if (scores.columns == 1)
        return softmax(sharpness, {scores.data, scores.rows});
    for (int column = 0; column < scores.columns; column += lanes) {
        const auto at = [&](int row) { return simd::ploadu<Vector>(scores.row(row) + column); };
        Vector largest = at(0), sum{};
        for (int row = 1; row < scores.rows; ++row)
            largest = simd::pmax(largest, at(row));
        for (int row = 0; row < scores.rows; ++row) {
            const Vector share = exponentialOrZero<Vector>((at(row) - largest) * sharpness);
            simd::pstoreu(scores.row(row) + column, share);
            sum += share;
        }
        const Vector inverse = 1.0F / sum;
        for (int row = 0; row < scores.rows; ++row)
            simd::pstoreu<float, Vector>(scores.row(row) + column, at(row) * inverse);
    }
}

float entropy(const float *weights, int count) {
    const ConstFlat row(weights, count);
    return -(row * row.max(std::numeric_limits<float>::min()).log()).sum();
}

} // namespace attention::kernels
