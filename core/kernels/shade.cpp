#include "core/kernels/shade.h"

#include <algorithm>
#include <vector>

namespace attention::kernels {
namespace {

// Raises each column's rank to that of its cell in one more row.
void poolRow(const ShadeJob &job, int row, int *ranks, double *differences) {
    const double *values = job.values.row(row) + job.firstColumn;
    if (job.minus.data) {
        const double *minus = job.minus.row(row) + job.firstColumn;
        for (int i = 0; i < job.columnCount; ++i)
            differences[i] = values[i] - job.minusFactor * minus[i];
        values = differences;
    }
    const double gain = job.gain;
    const int keys = job.firstColumn + job.columnCount;
    const int first = std::max(0, job.mask.firstKey(row, keys) - job.firstColumn),
              end = job.mask.endKey(row, keys) - job.firstColumn;
    if (job.mask.allowed) {
        const char *allowed = job.mask.allowed + row * job.mask.stride + job.firstColumn;
        for (int i = first; i < end; ++i)
            ranks[i] = std::max(ranks[i], allowed[i] ? paletteRank(values[i], gain) : 0);
    } else {
        for (int i = first; i < end; ++i)
            ranks[i] = std::max(ranks[i], paletteRank(values[i], gain));
    }
}

} // namespace

void shade(const ShadeJob &job, int begin, int end) {
    const int width = job.pixels.columns;
    const int columns = job.columnCount;
    const int span = (columns + width - 1) / width; // Cells that one pixel must cover.
    const auto firstCell = [](int pixel, int cells, int pixels) {
        return int(std::int64_t(pixel) * cells / pixels);
    };
    std::vector<int> starts(width), ranks(columns + span), widened(columns);
    std::vector<double> differences(job.minus.data ? columns : 0);
    for (int x = 0; x < width; ++x)
        starts[x] = firstCell(x, columns, width);

    int previousTop = -1;
    for (int y = begin; y < end; ++y) {
        const int top = firstCell(y, job.rowCount, job.pixels.rows);
        const int bottom = std::max(top + 1, firstCell(y + 1, job.rowCount, job.pixels.rows));
        std::uint32_t *line = job.pixels.row(y);
        if (top == previousTop) {
            std::copy_n(job.pixels.row(y - 1), width, line);
            continue;
        }
        previousTop = top;
        std::fill(ranks.begin(), ranks.end(), 0);
        for (int row = top; row < bottom; ++row)
            poolRow(job, job.firstRow + row, ranks.data(), differences.data());
        const int *pooled = ranks.data();
        for (int offset = 1; offset < span; ++offset, pooled = widened.data())
            for (int i = 0; i < columns; ++i)
                widened[i] = std::max(pooled[i], ranks[i + offset]);
        const std::uint32_t *palette = job.palette;
#pragma GCC unroll 8
        for (int x = 0; x < width; ++x)
            line[x] = palette[pooled[starts[x]]];
    }
}

} // namespace attention::kernels
