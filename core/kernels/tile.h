#pragma once

#include "core/kernels/lanes.h"
#include "core/kernels/linear.h"

#include <atomic>
#include <cstring>

// The heart of every large product: a tile of sums that stays in the registers.
namespace attention::kernels {

template <class T>
T read(const char *address) {
    T value;
    std::memcpy(&value, address, sizeof value);
    return value;
}

/// Weights that are stored as the numbers that they are.
template <class T>
struct Plain {
    using Number = T;
    static constexpr std::ptrdiff_t bytes = sizeof(T);
    static constexpr int perWord = 1;

    static T one(const char *address) { return read<T>(address); }
    /// One of the weights in each lane's word.
    static VectorOf<T> pick(VectorOf<T> words, int) { return words; }
};

/// result (outputs × columns) = weightsᵀ · x (inputs × columns); or with `adds`, += that.
template <class T>
struct Product {
    Block<const T> x;
    StoredWeights weights;
    Block<T> result;
    bool adds;
};

/// A tile fills three quarters of the registers.
inline constexpr int tileSums = lanes == 16 ? 24 : 12, tileVectors = lanes == 16 ? 4 : 3;

/// Terms in one running sum. Longer ones round too much where a layer cancels a huge feature.
inline constexpr int longestSum = 192;

/// Outputs [first, first + Outputs) of the product's first `Vectors` of columns. Inlined, it would
/// have too few registers.
template <class Stored, bool RowPerOutput, int Vectors, int Outputs>
[[gnu::noinline]] void multiplyTile(const Product<typename Stored::Number> &job, int first) {
    using T = typename Stored::Number;
    using Lanes = VectorOf<T>;
    const Block<const T> x = job.x;
    const std::ptrdiff_t rowBytes = job.weights.rowBytes;
    const std::ptrdiff_t inputStep = RowPerOutput ? sizeof(T) : rowBytes;
    const std::ptrdiff_t outputStep = RowPerOutput ? rowBytes : Stored::bytes;
    const char *weights = job.weights.data + first * outputStep;
    // The weights that come next are fetched a little at each step.
    const char *ahead = weights + (RowPerOutput ? Outputs : x.rows) * rowBytes;
    const Block<T> result = job.result.rowRange(first, first + Outputs);
    for (int start = 0; start < x.rows; start += longestSum) {
        const int end = std::min(x.rows, start + longestSum);
        const bool adds = job.adds || start > 0;
        Lanes tile[Outputs][Vectors]{};
        for (int input = start; input < end; input += Stored::perWord, weights += inputStep) {
            __builtin_prefetch(ahead, 0, 2);
            ahead += RowPerOutput ? Outputs * inputStep : inputStep;
#pragma GCC unroll 2
            for (int which = 0; which < Stored::perWord; ++which) {
                const T *row = x.row(input + which);
#pragma GCC unroll 12
                for (int output = 0; output < Outputs; ++output) {
                    const Lanes weight = Stored::pick(
                        simd::pset1<Lanes>(read<T>(weights + output * outputStep)), which);
                    for (int part = 0; part < Vectors; ++part)
                        tile[output][part] =
                            simd::pmadd(simd::ploadu<Lanes>(row + part * lanesOf<T>), weight,
                                        tile[output][part]);
                }
                // There are no registers to keep the words in, so they must be loaded again.
                std::atomic_signal_fence(std::memory_order_acquire);
            }
        }
#pragma GCC unroll 12
        for (int output = 0; output < Outputs; ++output) {
#pragma GCC unroll 4
            for (int part = 0; part < Vectors; ++part) {
                T *sum = result.row(output) + part * lanesOf<T>;
                simd::pstoreu<T, Lanes>(sum, adds ? tile[output][part] + simd::ploadu<Lanes>(sum)
                                                  : tile[output][part]);
            }
        }
    }
}

/// All outputs of the product's first `Vectors` of columns.
template <class Stored, bool RowPerOutput, int Vectors>
void multiplyStrip(const Product<typename Stored::Number> &job) {
    constexpr int outputs = std::min(12, tileSums / Vectors);
    int output = 0;
    for (; output + outputs <= job.weights.outputs; output += outputs)
        multiplyTile<Stored, RowPerOutput, Vectors, outputs>(job, output);
    for (; output + 2 <= job.weights.outputs; output += 2)
        multiplyTile<Stored, RowPerOutput, Vectors, 2>(job, output);
    if (output < job.weights.outputs)
        multiplyTile<Stored, RowPerOutput, Vectors, 1>(job, output);
}

/// result = left · right, or left · rightᵀ, in double precision.
void multiplyDoubles(Block<const double> left, Block<const double> right, bool transposesRight,
                     Block<double> result);

} // namespace attention::kernels
