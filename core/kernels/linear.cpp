// A general product first copies both operands into its own layout, and for a sentence that copy
// of the weights costs more than the arithmetic. Here only the tokens are rearranged, to lie along
// the vector lanes; each weight is read where the file has it and multiplies a vector of tokens.

#include "core/kernels/linear.h"

#include "core/kernels/eigen_map.h"

#include <algorithm>
#include <cstring>
#include <numbers>
#include <unsupported/Eigen/SpecialFunctions>

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wignored-attributes" // Vector types as template arguments.
#endif

namespace attention::kernels {
namespace {

namespace simd = Eigen::internal;
using Vector = simd::packet_traits<float>::type;

constexpr int lanes = simd::packet_traits<float>::size;
constexpr std::ptrdiff_t floatBytes = sizeof(float);
// A tile of sums, three vectors of tokens by `tileOutputs`, fills the registers.
constexpr int panelTokens = 3 * lanes;
constexpr int tileOutputs = lanes == 16 ? 8 : 4;
static_assert(packingRun % panelTokens == 0);

int padded(int tokens) {
    return (tokens + lanes - 1) / lanes * lanes;
}

void prefetch([[maybe_unused]] const char *address) {
#ifdef __GNUC__
    __builtin_prefetch(address, 0, 2);
#endif
}

void transpose(Block<const float> from, Block<float> to) {
    const int rows = from.rows / lanes * lanes, columns = from.columns / lanes * lanes;
    for (int row = 0; row < rows; row += lanes) {
        for (int column = 0; column < columns; column += lanes) {
            simd::PacketBlock<Vector, lanes> square;
            for (int lane = 0; lane < lanes; ++lane)
                square.packet[lane] = simd::ploadu<Vector>(from.row(row + lane) + column);
            simd::ptranspose(square);
            for (int lane = 0; lane < lanes; ++lane)
                simd::pstoreu(to.row(column + lane) + row, square.packet[lane]);
        }
    }
    for (int row = 0; row < from.rows; ++row)
        for (int column = row < rows ? columns : 0; column < from.columns; ++column)
            to.row(column)[row] = from.row(row)[column];
}

// sums (Outputs × tokens) += weightsᵀ (Outputs × depth) · x (depth × tokens)
template <bool RowPerOutput, int Vectors, int Outputs>
void addTile(const float *x, const char *weights, std::ptrdiff_t rowBytes, int depth, float *sums) {
    const std::ptrdiff_t inputStep = RowPerOutput ? floatBytes : rowBytes;
    const std::ptrdiff_t outputStep = RowPerOutput ? rowBytes : floatBytes;
    Vector tile[Outputs][Vectors];
    for (int output = 0; output < Outputs; ++output)
        for (int part = 0; part < Vectors; ++part)
            tile[output][part] = simd::ploadu<Vector>(sums + (output * Vectors + part) * lanes);
    for (int input = 0; input < depth; ++input, weights += inputStep, x += Vectors * lanes) {
        // Prefetches the weights of the next tile.
        prefetch(weights + (RowPerOutput ? Outputs + (input & (Outputs - 1)) : depth) * rowBytes);
        for (int output = 0; output < Outputs; ++output) {
            float weight = 0;
            std::memcpy(&weight, weights + output * outputStep, sizeof weight);
            for (int part = 0; part < Vectors; ++part)
                tile[output][part] = simd::pmadd(simd::ploadu<Vector>(x + part * lanes),
                                                 simd::pset1<Vector>(weight), tile[output][part]);
        }
    }
    for (int output = 0; output < Outputs; ++output)
        for (int part = 0; part < Vectors; ++part)
            simd::pstoreu(sums + (output * Vectors + part) * lanes, tile[output][part]);
}

// Adds the part of inputs [first, first + depth) to one panel's sums (outputs × tokens).
template <bool RowPerOutput, int Vectors>
void addPanel(const float *panel, const StoredWeights &weights, int first, int depth, float *sums) {
    constexpr int width = Vectors * lanes;
    const float *x = panel + std::ptrdiff_t(first) * width;
    const auto corner = [&](int output) {
        return weights.data + (RowPerOutput ? output * weights.rowBytes + first * floatBytes
                                            : first * weights.rowBytes + output * floatBytes);
    };
    // One vector of tokens leaves registers free to take more of each row of weights at once.
    constexpr int outputs = Vectors == 1 && !RowPerOutput ? 2 * tileOutputs : tileOutputs;
    int output = 0;
    for (; output + outputs <= weights.outputs; output += outputs)
        addTile<RowPerOutput, Vectors, outputs>(x, corner(output), weights.rowBytes, depth,
                                                sums + output * width);
    for (; output < weights.outputs; ++output)
        addTile<RowPerOutput, Vectors, 1>(x, corner(output), weights.rowBytes, depth,
                                          sums + output * width);
}

template <bool RowPerOutput>
void addProduct(const float *packed, int tokens, const StoredWeights &weights, float *sums) {
    constexpr decltype(&addPanel<true, 1>) byVectors[] = {
        addPanel<RowPerOutput, 1>, addPanel<RowPerOutput, 2>, addPanel<RowPerOutput, 3>};
    // Inputs are taken in slices whose weights stay in the cache from one panel to the next. With
    // one panel nothing is used twice, and the slices only keep the reading close to file order.
    const bool onePanel = tokens <= panelTokens;
    const int slice = RowPerOutput ? (onePanel ? weights.inputs : 256) : (onePanel ? 32 : 128);
    for (int first = 0; first < weights.inputs; first += slice)
        for (int token = 0; token < tokens; token += panelTokens)
            byVectors[padded(std::min(panelTokens, tokens - token)) / lanes - 1](
                packed + std::ptrdiff_t(token) * weights.inputs, weights, first,
                std::min(slice, weights.inputs - first), sums + token * weights.outputs);
}

void activate(Activation activation, Eigen::ArrayXf &x) {
    constexpr float rootOfHalf = std::numbers::sqrt2_v<float> / 2;
    constexpr float rootOfTwoOverPi =
        std::numbers::sqrt2_v<float> * std::numbers::inv_sqrtpi_v<float>;
    if (activation == Activation::GeluErf)
        x = 0.5F * x * (1 + (x * rootOfHalf).erf());
    else if (activation == Activation::GeluTanh)
        x = 0.5F * x * (1 + (rootOfTwoOverPi * (x + 0.044715F * x.cube())).tanh());
    else if (activation == Activation::Relu)
        x = x.max(0.0F);
}

} // namespace

void packTokens(Block<const float> x, float *packed) {
    for (int token = 0; token < x.rows; token += panelTokens) {
        const int count = std::min(panelTokens, x.rows - token);
        const Block<float> panel{packed + std::ptrdiff_t(token) * x.columns, x.columns,
                                 padded(count), padded(count)};
        if (count < panel.columns)
            std::fill_n(panel.data, panel.rows * panel.stride, 0.0F);
        transpose(x.rowRange(token, token + count), panel);
    }
}

void linear(const float *packed, const StoredWeights &weights, const float *bias,
            Activation activation, Block<float> result) {
    const int tokens = result.rows, outputs = weights.outputs;
    Eigen::ArrayXf sums = Eigen::ArrayXf::Zero(Eigen::Index(padded(tokens)) * outputs);
    const auto panelAt = [&](int token) {
        const int count = std::min(panelTokens, tokens - token);
        return Block<float>{sums.data() + token * outputs, outputs, count, padded(count)};
    };
    (weights.rowPerOutput ? addProduct<true> : addProduct<false>)(packed, tokens, weights,
                                                                  sums.data());
    for (int token = 0; bias && token < tokens; token += panelTokens) {
        const Block<float> panel = panelAt(token);
        for (int output = 0; output < outputs; ++output)
            Eigen::Map<Eigen::ArrayXf>(panel.row(output), panel.columns) += bias[output];
    }
    activate(activation, sums);
    for (int token = 0; token < tokens; token += panelTokens)
        transpose(panelAt(token).readOnly(), result.rowRange(token, tokens));
}

} // namespace attention::kernels
