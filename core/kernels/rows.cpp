#include "core/kernels/rows.h"

#include "core/kernels/eigen_map.h"

#include <cmath>
#include <limits>

namespace attention::kernels {
namespace {

using Row = Eigen::Map<Eigen::ArrayXf>;
using ConstRow = Eigen::Map<const Eigen::ArrayXf>;

} // namespace

bool addAndNormalise(Block<float> stream, Block<const float> change, const float *gain,
                     const float *bias, float epsilon, Block<float> result) {
    const int width = stream.columns;
    bool finite = true;
    for (int row = 0; row < stream.rows; ++row) {
        Row sum(stream.row(row), width), normalised(result.row(row), width);
        sum += ConstRow(change.row(row), width);
        const float mean = sum.mean();
        const float deviation = std::sqrt((sum - mean).square().mean() + epsilon);
        normalised = (sum - mean) * (1 / deviation) * ConstRow(gain, width) + ConstRow(bias, width);
        finite = finite && std::isfinite(deviation + normalised.sum());
    }
    return finite;
}

float entropy(const float *weights, int count) {
    const ConstRow row(weights, count);
    return -(row * row.max(std::numeric_limits<float>::min()).log()).sum();
}

void poolLargest(Block<const float> values, Block<double> pooled) {
    Eigen::ArrayXf band(values.columns);
    for (int row = 0, source = 0; row < pooled.rows; ++row) {
        band = ConstRow(values.row(source++), values.columns);
        for (; source < (row + 1) * values.rows / pooled.rows; ++source)
            band = band.max(ConstRow(values.row(source), values.columns));
        for (int column = 0, begin = 0; column < pooled.columns; ++column) {
            const int end = (column + 1) * values.columns / pooled.columns;
            pooled.row(row)[column] = band.segment(begin, end - begin).maxCoeff();
            begin = end;
        }
    }
}

void softmax(float *scores, int count) {
    Row row(scores, count);
    row = (row - row.maxCoeff()).exp();
    row /= row.sum();
}

} // namespace attention::kernels
