// A general product first copies both operands into its own layout, and for a sentence that copy
// of the weights costs more than the arithmetic. Here each weight is read where the file has it,
// and multiplies vectors of tokens. A single token has its inputs along the lanes instead.

#include "core/kernels/linear.h"

#include "core/kernels/tile.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace attention::kernels {
namespace {

using Single = Plain<float>;

// The upper half of a float, so two to a word.
struct Brain {
    using Number = float;
    static constexpr std::ptrdiff_t bytes = 2;
    static constexpr int perWord = 2;

    static float one(const char *address) {
        return std::bit_cast<float>(std::uint32_t(read<std::uint16_t>(address)) << 16);
    }
    static Vector pick(Vector words, int which) {
        using Bits [[gnu::vector_size(sizeof(Vector))]] = std::uint32_t;
        const auto bits = std::bit_cast<Bits>(words);
        return std::bit_cast<Vector>(which == 0 ? bits << 16 : bits & 0xFFFF0000);
    }
};

// For as many of x's tokens as fill `Vectors`, and then for the rest.
template <class Stored, bool RowPerOutput, int Vectors = tileVectors>
void multiplyStrips(Product<float> job) {
    constexpr int width = Vectors * lanes;
    for (; job.x.columns >= width; job.x = job.x.columnRange(width, job.x.columns)) {
        multiplyStrip<Stored, RowPerOutput, Vectors>(job);
        job.result.data += width;
    }
    if constexpr (Vectors > 1)
        multiplyStrips<Stored, RowPerOutput, Vectors - 1>(job);
}

// One token: sums[row] += x · that row of weights, for `Rows` rows that are `apart` rows apart.
// Memory sets the pace, and is quickest when read in several distant places at once.
template <class Stored, int Rows>
void addDots(const float *x, const StoredWeights &weights, int first, int apart, float *sums) {
    constexpr int run = Stored::perWord * lanes;
    const auto at = [&](int row, int input) {
        return weights.data + (first + row * apart) * weights.rowBytes + input * Stored::bytes;
    };
    Vector dots[Rows]{};
    int input = 0;
    for (; input + run <= weights.inputs; input += run) {
#pragma GCC unroll 4
        for (int row = 0; row < Rows; ++row) {
            __builtin_prefetch(at(row, input) + 2048);
            const auto words = read<Vector>(at(row, input));
            for (int which = 0; which < Stored::perWord; ++which)
                dots[row] = simd::pmadd(Stored::pick(words, which),
                                        simd::ploadu<Vector>(x + input + which * lanes), dots[row]);
        }
    }
#pragma GCC unroll 4
    for (int row = 0; row < Rows; ++row) {
        float dot = simd::predux(dots[row]);
        for (int rest = input; rest < weights.inputs; ++rest)
            dot += Stored::one(at(row, rest)) * x[rest];
        sums[first + row * apart] += dot;
    }
}

template <class Stored>
void addAllDots(const float *x, const StoredWeights &weights, float *sums) {
    constexpr int streams = 4, cacheLine = 64;
    const int inputs = weights.inputs, apart = weights.outputs / streams;
    for (int byte = 0; byte < 8 * cacheLine; byte += cacheLine) // These arrive while x is sorted.
        for (int stream = 0; stream < streams; ++stream)
            __builtin_prefetch(weights.data + stream * apart * weights.rowBytes + byte);
    std::vector<float> picked; // x in the order in which a vector of words is picked
    if (Stored::perWord == 2) {
        picked.assign(x, x + inputs);
        for (int input = 0; input + 2 * lanes <= inputs; input += 2 * lanes) {
            for (int lane = 0; lane < lanes; ++lane) {
                picked[input + lane] = x[input + 2 * lane];
                picked[input + lanes + lane] = x[input + 2 * lane + 1];
            }
        }
        x = picked.data();
    }
    for (int output = 0; output < apart; ++output)
        addDots<Stored, streams>(x, weights, output, apart, sums);
    for (int output = streams * apart; output < weights.outputs; ++output)
        addDots<Stored, 1>(x, weights, output, 0, sums);
}

// One token: sums += Σ x[row] × that row of weights.
template <int Rows>
void addMultiples(const float *x, const char *weights, int outputs, std::ptrdiff_t rowBytes,
                  float *sums) {
    int output = 0;
    for (; output + lanes <= outputs; output += lanes) {
        Vector sum = simd::ploadu<Vector>(sums + output);
        for (int row = 0; row < Rows; ++row) {
            const char *address = weights + row * rowBytes + output * Single::bytes;
            __builtin_prefetch(address + Rows * rowBytes, 0, 2);
            sum = simd::pmadd(read<Vector>(address), simd::pset1<Vector>(x[row]), sum);
        }
        simd::pstoreu(sums + output, sum);
    }
    for (; output < outputs; ++output)
        for (int row = 0; row < Rows; ++row)
            sums[output] += Single::one(weights + row * rowBytes + output * Single::bytes) * x[row];
}

void addAllMultiples(const float *x, const StoredWeights &weights, float *sums) {
    constexpr int rows = 8;
    const auto &[data, inputs, outputs, rowBytes, rowPerOutput, isBrainFloat] = weights;
    int input = 0;
    for (; input + rows <= inputs; input += rows)
        addMultiples<rows>(x + input, data + input * rowBytes, outputs, rowBytes, sums);
    for (; input < inputs; ++input)
        addMultiples<1>(x + input, data + input * rowBytes, outputs, rowBytes, sums);
}

} // namespace

void product(ConstPanel x, const StoredWeights &weights, Panel result, bool adds) {
    if (x.columns == 1) {
        if (!adds)
            std::fill_n(result.data, weights.outputs, 0.0F);
        const auto add = !weights.rowPerOutput  ? addAllMultiples
                         : weights.isBrainFloat ? addAllDots<Brain>
                                                : addAllDots<Single>;
        return add(x.data, weights, result.data);
    }
    if (weights.isBrainFloat)
        return multiplyStrips<Brain, true>({x, weights, result, adds});
    if (weights.rowPerOutput)
        return multiplyStrips<Single, true>({x, weights, result, adds});
    // With a row for each input, a tile takes only a few bytes of each row. Slices of rows keep the
    // reading close to the file's order.
    constexpr int slice = 64;
    for (int input = 0; input < x.rows; input += slice) {
        Product<float> part{x.rowRange(input, std::min(x.rows, input + slice)), weights, result,
                            adds || input > 0};
        part.weights.data += input * weights.rowBytes;
        multiplyStrips<Single, false>(part);
    }
}

} // namespace attention::kernels
