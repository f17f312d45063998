#include "core/kernels/tile.h"

#include "core/kernels/eigen_map.h"

namespace attention::kernels {
namespace {

constexpr int stripWidth = tileVectors * lanesOf<double>, bandRows = tileSums / tileVectors;
// The part of the right operand that is worked on stays in the second cache.
constexpr int mostPacked = 32 << 10, mostDepth = 512;

// Lays out columns of the right operand in strips, each depth × stripWidth without gaps.
void pack(Block<const double> right, bool isTransposed, double *packed) {
    const int depth = isTransposed ? right.columns : right.rows;
    for (int first = 0; first < (isTransposed ? right.rows : right.columns); first += stripWidth) {
        const Block<double> strip{packed + std::ptrdiff_t(first) * depth, depth, stripWidth,
                                  stripWidth};
        if (isTransposed)
            transposeBlock(right.rowRange(first, first + stripWidth), strip);
        for (int row = 0; !isTransposed && row < depth; ++row)
            std::memcpy(strip.row(row), right.row(row) + first, sizeof(double) * stripWidth);
    }
}

// Band by band, so that the result is written in its own order.
void multiplyPacked(Block<const double> left, const double *packed, Block<double> result,
                    bool adds) {
    for (int top = 0; top < left.rows; top += bandRows) {
        const int rows = std::min(bandRows, left.rows - top), depth = left.columns;
        for (int first = 0; first < result.columns; first += stripWidth)
            multiplyStrip<Plain<double>, true, tileVectors>(
                {{packed + std::ptrdiff_t(first) * depth, depth, stripWidth, stripWidth},
                 {reinterpret_cast<const char *>(left.row(top)), depth, rows,
                  left.stride * Plain<double>::bytes, true},
                 result.rowRange(top, top + rows).columnRange(first, first + stripWidth),
                 adds});
    }
}

} // namespace

// Eigen's product copies the left operand too, and clears the result first. It does what is too
// small to fill tiles.
void multiplyDoubles(Block<const double> left, Block<const double> right, bool transposesRight,
                     Block<double> result) {
    const auto partOfRight = [&](int top, int bottom, int first, int end) {
        return transposesRight ? right.rowRange(first, end).columnRange(top, bottom)
                               : right.rowRange(top, bottom).columnRange(first, end);
    };
    const int depth = left.columns, slice = std::min(depth, mostDepth);
    const int tiled = left.rows < 16 || depth == 0 ? 0 : result.columns / stripWidth * stripWidth;
    const int group = std::min(tiled, mostPacked / std::max(1, slice) / stripWidth * stripWidth);
    Eigen::VectorXd packed(slice * group);
    for (int first = 0; first < tiled; first += group) {
        const int end = std::min(tiled, first + group);
        for (int top = 0; top < depth; top += slice) {
            const int bottom = std::min(depth, top + slice);
            pack(partOfRight(top, bottom, first, end), transposesRight, packed.data());
            multiplyPacked(left.columnRange(top, bottom), packed.data(),
                           result.columnRange(first, end), top > 0);
        }
    }
    if (tiled == result.columns)
        return;
    const auto rest = mapped(partOfRight(0, depth, tiled, result.columns));
    auto target = mapped(result.columnRange(tiled, result.columns));
    if (transposesRight)
        target.noalias() = mapped(left) * rest.transpose();
    else
        target.noalias() = mapped(left) * rest;
}

} // namespace attention::kernels
