// A general product first copies both operands into its own layout, and for a sentence that copy
// of the weights costs more than the arithmetic. Here each weight is read where the file has it,
// and multiplies vectors of tokens. A single token has its inputs along the lanes instead.

#include "core/kernels/linear.h"

#include "core/kernels/lanes.h"

#include <bit>
#include <cstdint>
#include <cstring>

namespace attention::kernels {
namespace {

using Bits [[gnu::vector_size(sizeof(Vector))]] = std::uint32_t;
using HalfBits [[gnu::vector_size(sizeof(Vector) / 2)]] = std::uint16_t;

// A tile of sums fills three quarters of the registers.
constexpr int tileSums = lanes == 16 ? 24 : 12, mostVectors = lanes == 16 ? 4 : 3;
constexpr int cacheLine = 64;

template <class T>
T read(const char *address) {
    T value;
    std::memcpy(&value, address, sizeof value);
    return value;
}

struct Single {
    static constexpr std::ptrdiff_t bytes = 4;
    static float one(const char *address) { return read<float>(address); }
    static Vector many(const char *address) { return read<Vector>(address); }
};

// The upper half of a float.
struct Brain {
    static constexpr std::ptrdiff_t bytes = 2;
    static float one(const char *address) {
        return std::bit_cast<float>(std::uint32_t(read<std::uint16_t>(address)) << 16);
    }
    static Vector many(const char *address) {
        return std::bit_cast<Vector>(__builtin_convertvector(read<HalfBits>(address), Bits) << 16);
    }
};

// Weights that will soon be wanted, fetched a little at each step of the arithmetic.
struct Ahead {
    const char *address;
    std::ptrdiff_t step;

    void fetch() {
        __builtin_prefetch(address, 0, 2);
        address += step;
    }
};

// sums (Outputs × Vectors) += weightsᵀ (Outputs × x.rows) · x
template <bool RowPerOutput, int Vectors, int Outputs>
void addTile(ConstPanel x, const char *weights, std::ptrdiff_t rowBytes, Ahead ahead, float *sums) {
    const std::ptrdiff_t inputStep = RowPerOutput ? Single::bytes : rowBytes;
    const std::ptrdiff_t outputStep = RowPerOutput ? rowBytes : Single::bytes;
    Vector tile[Outputs][Vectors];
#pragma GCC unroll 12
    for (int output = 0; output < Outputs; ++output)
        for (int part = 0; part < Vectors; ++part)
            tile[output][part] = simd::ploadu<Vector>(sums + output * x.stride + part * lanes);
    for (int input = 0; input < x.rows; ++input, weights += inputStep) {
        ahead.fetch();
#pragma GCC unroll 12
        for (int output = 0; output < Outputs; ++output) {
            const Vector weight = simd::pset1<Vector>(Single::one(weights + output * outputStep));
            for (int part = 0; part < Vectors; ++part)
                tile[output][part] = simd::pmadd(simd::ploadu<Vector>(x.row(input) + part * lanes),
                                                 weight, tile[output][part]);
        }
    }
#pragma GCC unroll 12
    for (int output = 0; output < Outputs; ++output)
        for (int part = 0; part < Vectors; ++part)
            simd::pstoreu(sums + output * x.stride + part * lanes, tile[output][part]);
}

void widen(const char *source, int count, float *target) {
    int index = 0;
    for (; index + lanes <= count; index += lanes)
        simd::pstoreu(target + index, Brain::many(source + index * Brain::bytes));
    for (; index < count; ++index)
        target[index] = Brain::one(source + index * Brain::bytes);
}

// Adds to the sums of outputs [first, first + Outputs).
template <int Vectors, int Outputs>
void addOutputs(ConstPanel x, const StoredWeights &weights, int first, float *sums) {
    const std::ptrdiff_t rowBytes = weights.rowBytes;
    if (!weights.rowPerOutput) {
        const char *corner = weights.data + first * Single::bytes;
        return addTile<false, Vectors, Outputs>(x, corner, rowBytes,
                                                {corner + x.rows * rowBytes, rowBytes}, sums);
    }
    const char *corner = weights.data + first * rowBytes, *next = corner + Outputs * rowBytes;
    if (!weights.isBrainFloat)
        return addTile<true, Vectors, Outputs>(x, corner, rowBytes, {next, Outputs * Single::bytes},
                                               sums);
    constexpr int slice = 192;
    alignas(cacheLine) float wide[Outputs][slice];
    for (int input = 0; input < x.rows; input += slice) {
        const int depth = std::min(slice, x.rows - input);
        for (int output = 0; output < Outputs; ++output)
            widen(corner + output * rowBytes + input * Brain::bytes, depth, wide[output]);
        constexpr std::ptrdiff_t step = Outputs * Brain::bytes;
        addTile<true, Vectors, Outputs>(x.rowRange(input, input + depth),
                                        reinterpret_cast<const char *>(wide), sizeof wide[0],
                                        {next + input * step, step}, sums);
    }
}

// For as many of x's tokens as fill `Vectors`, and then for the rest.
template <int Vectors = mostVectors>
void addStrips(ConstPanel x, const StoredWeights &weights, Panel result) {
    constexpr int width = Vectors * lanes, outputs = std::min(12, tileSums / Vectors);
    for (; x.columns >= width; x = x.columnRange(width, x.columns), result.data += width) {
        int output = 0;
        for (; output + outputs <= weights.outputs; output += outputs)
            addOutputs<Vectors, outputs>(x, weights, output, result.row(output));
        for (; output + 2 <= weights.outputs; output += 2)
            addOutputs<Vectors, 2>(x, weights, output, result.row(output));
        if (output < weights.outputs)
            addOutputs<Vectors, 1>(x, weights, output, result.row(output));
    }
    if constexpr (Vectors > 1)
        addStrips<Vectors - 1>(x, weights, result);
}

// One token: sums[row] += x · that row of weights. Memory sets the pace.
template <class Stored, int Rows>
void addDots(const float *x, const char *weights, int inputs, std::ptrdiff_t rowBytes,
             float *sums) {
    Ahead ahead{weights + 2 * Rows * rowBytes, cacheLine};
    Vector dots[Rows]{};
    int input = 0;
    for (; input + lanes <= inputs; input += lanes) {
        for (int byte = 0; byte < Rows * lanes * Stored::bytes; byte += cacheLine)
            ahead.fetch();
        for (int row = 0; row < Rows; ++row)
            dots[row] = simd::pmadd(Stored::many(weights + row * rowBytes + input * Stored::bytes),
                                    simd::ploadu<Vector>(x + input), dots[row]);
    }
    for (int row = 0; row < Rows; ++row) {
        float dot = simd::predux(dots[row]);
        for (int rest = input; rest < inputs; ++rest)
            dot += Stored::one(weights + row * rowBytes + rest * Stored::bytes) * x[rest];
        sums[row] += dot;
    }
}

template <class Stored>
void addAllDots(const float *x, const StoredWeights &weights, float *sums) {
    constexpr int rows = 4;
    const auto &[data, inputs, outputs, rowBytes, rowPerOutput, isBrainFloat] = weights;
    int output = 0;
    for (; output + rows <= outputs; output += rows)
        addDots<Stored, rows>(x, data + output * rowBytes, inputs, rowBytes, sums + output);
    for (; output < outputs; ++output)
        addDots<Stored, 1>(x, data + output * rowBytes, inputs, rowBytes, sums + output);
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
            sum = simd::pmadd(Single::many(address), simd::pset1<Vector>(x[row]), sum);
        }
        simd::pstoreu(sums + output, sum);
    }
    for (; output < outputs; ++output)
        for (int row = 0; row < Rows; ++row)
            sums[output] += Single::one(weights + row * rowBytes + output * Single::bytes) * x[row];
}

void addAllMultiples(const float *x, const StoredWeights &weights, float *sums) {
    constexpr int rows = 4;
    const auto &[data, inputs, outputs, rowBytes, rowPerOutput, isBrainFloat] = weights;
    int input = 0;
    for (; input + rows <= inputs; input += rows)
        addMultiples<rows>(x + input, data + input * rowBytes, outputs, rowBytes, sums);
    for (; input < inputs; ++input)
        addMultiples<1>(x + input, data + input * rowBytes, outputs, rowBytes, sums);
}

} // namespace

void addProduct(ConstPanel x, const StoredWeights &weights, Panel result) {
    if (x.columns == 1) {
        const auto add = !weights.rowPerOutput  ? addAllMultiples
                         : weights.isBrainFloat ? addAllDots<Brain>
                                                : addAllDots<Single>;
        return add(x.data, weights, result.data);
    }
    // With a row for each input, a tile takes only a few bytes of each row. Slices of rows keep the
    // reading close to the file's order.
    const int slice = weights.rowPerOutput ? x.rows : 64;
    for (int input = 0; input < x.rows; input += slice) {
        StoredWeights part = weights;
        part.data += input * weights.rowBytes;
        addStrips(x.rowRange(input, std::min(x.rows, input + slice)), part, result);
    }
}

} // namespace attention::kernels
