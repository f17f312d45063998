// A general product first copies both operands into its own layout, and for a sentence that copy
// of the weights costs more than the arithmetic. Here each weight is read where the file has it,
// and multiplies vectors of tokens. A single token has its inputs along the lanes instead.

#include "core/kernels/linear.h"

#include "core/kernels/lanes.h"

#include <atomic>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace attention::kernels {
namespace {

using Bits [[gnu::vector_size(sizeof(Vector))]] = std::uint32_t;

// A tile of sums fills three quarters of the registers.
constexpr int tileSums = lanes == 16 ? 24 : 12, mostVectors = lanes == 16 ? 4 : 3;

template <class T>
T read(const char *address) {
    T value;
    std::memcpy(&value, address, sizeof value);
    return value;
}

// Weights are loaded as words of four bytes, and `pick` takes one weight from each lane's word.
struct Single {
    static constexpr std::ptrdiff_t bytes = 4;
    static float one(const char *address) { return read<float>(address); }
    static Vector pick(Bits words, int) { return std::bit_cast<Vector>(words); }
};

// The upper half of a float, so two to a word.
struct Brain {
    static constexpr std::ptrdiff_t bytes = 2;
    static float one(const char *address) {
        return std::bit_cast<float>(std::uint32_t(read<std::uint16_t>(address)) << 16);
    }
    static Vector pick(Bits words, int which) {
        return std::bit_cast<Vector>(which == 0 ? words << 16 : words & 0xFFFF0000);
    }
};

template <class Stored>
constexpr int perWord = 4 / Stored::bytes;

// Weights that will soon be wanted, fetched a little at each step of the arithmetic.
struct Ahead {
    const char *address;
    std::ptrdiff_t step;

    void fetch() {
        __builtin_prefetch(address, 0, 2);
        address += step;
    }
};

struct Product {
    ConstPanel x;
    StoredWeights weights;
    Panel result;
    bool adds;
};

// Outputs [first, first + Outputs) of the product's first `Vectors` of tokens.
template <class Stored, bool RowPerOutput, int Vectors, int Outputs>
[[gnu::noinline]] void multiplyTile(const Product &job, int first) {
    constexpr int together = perWord<Stored>;
    const ConstPanel x = job.x;
    const std::ptrdiff_t rowBytes = job.weights.rowBytes;
    const std::ptrdiff_t inputStep = RowPerOutput ? Stored::bytes : rowBytes;
    const std::ptrdiff_t outputStep = RowPerOutput ? rowBytes : Stored::bytes;
    const char *weights = job.weights.data + first * outputStep;
    Ahead ahead = RowPerOutput ? Ahead{weights + Outputs * rowBytes, Outputs * 4}
                               : Ahead{weights + x.rows * rowBytes, rowBytes};
    Vector tile[Outputs][Vectors]{};
    for (int input = 0; input < x.rows; input += together, weights += together * inputStep) {
        ahead.fetch();
#pragma GCC unroll 2
        for (int which = 0; which < together; ++which) {
            const float *tokens = x.row(input + which);
#pragma GCC unroll 12
            for (int output = 0; output < Outputs; ++output) {
                const Vector words =
                    simd::pset1<Vector>(read<float>(weights + output * outputStep));
                const Vector weight = Stored::pick(std::bit_cast<Bits>(words), which);
                for (int part = 0; part < Vectors; ++part)
                    tile[output][part] = simd::pmadd(simd::ploadu<Vector>(tokens + part * lanes),
                                                     weight, tile[output][part]);
            }
            // There are no registers to keep the words in, so they must be loaded again.
            std::atomic_signal_fence(std::memory_order_acquire);
        }
    }
    const Panel result = job.result.rowRange(first, first + Outputs);
    const bool adds = job.adds;
#pragma GCC unroll 12
    for (int output = 0; output < Outputs; ++output) {
#pragma GCC unroll 4
        for (int part = 0; part < Vectors; ++part) {
            float *sum = result.row(output) + part * lanes;
            simd::pstoreu<float, Vector>(sum, adds ? tile[output][part] + simd::ploadu<Vector>(sum)
                                                   : tile[output][part]);
        }
    }
}

// For as many of x's tokens as fill `Vectors`, and then for the rest.
template <class Stored, bool RowPerOutput, int Vectors = mostVectors>
void multiplyStrips(Product job) {
    constexpr int width = Vectors * lanes, outputs = std::min(12, tileSums / Vectors);
    for (; job.x.columns >= width; job.x = job.x.columnRange(width, job.x.columns)) {
        int output = 0;
        for (; output + outputs <= job.weights.outputs; output += outputs)
            multiplyTile<Stored, RowPerOutput, Vectors, outputs>(job, output);
        for (; output + 2 <= job.weights.outputs; output += 2)
            multiplyTile<Stored, RowPerOutput, Vectors, 2>(job, output);
        if (output < job.weights.outputs)
            multiplyTile<Stored, RowPerOutput, Vectors, 1>(job, output);
        job.result.data += width;
    }
    if constexpr (Vectors > 1)
        multiplyStrips<Stored, RowPerOutput, Vectors - 1>(job);
}

// One token: sums[row] += x · that row of weights, for `Rows` rows that are `apart` rows apart.
// Memory sets the pace, and is quickest when read in several distant places at once.
template <class Stored, int Rows>
void addDots(const float *x, const StoredWeights &weights, int first, int apart, float *sums) {
    constexpr int run = perWord<Stored> * lanes;
    const auto at = [&](int row, int input) {
        return weights.data + (first + row * apart) * weights.rowBytes + input * Stored::bytes;
    };
    Vector dots[Rows]{};
    int input = 0;
    for (; input + run <= weights.inputs; input += run) {
#pragma GCC unroll 4
        for (int row = 0; row < Rows; ++row) {
            __builtin_prefetch(at(row, input) + 1024);
            const auto words = read<Bits>(at(row, input));
            for (int which = 0; which < perWord<Stored>; ++which)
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
    const int inputs = weights.inputs;
    std::vector<float> picked; // x in the order in which a vector of words is picked
    if (perWord<Stored> == 2) {
        picked.assign(x, x + inputs);
        for (int input = 0; input + 2 * lanes <= inputs; input += 2 * lanes) {
            for (int lane = 0; lane < lanes; ++lane) {
                picked[input + lane] = x[input + 2 * lane];
                picked[input + lanes + lane] = x[input + 2 * lane + 1];
            }
        }
        x = picked.data();
    }
    constexpr int streams = 4;
    const int apart = weights.outputs / streams;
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
        Product part{x.rowRange(input, std::min(x.rows, input + slice)), weights, result,
                     adds || input > 0};
        part.weights.data += input * weights.rowBytes;
        multiplyStrips<Single, false>(part);
    }
}

} // namespace attention::kernels
