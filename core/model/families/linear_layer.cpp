#include "core/model/families/linear_layer.h"

#include <bit>
#include <cmath>

namespace attention {
namespace {

// The rectangle of a layer's tensor that gives outputs [begin, end).
struct Region {
    qint64 first, stride;
    int rows, columns;
};

Region regionOf(const LinearLayer &layer, int begin, int end) {
    const qint64 stride = layer.tensor.shape[1], output = layer.firstOutput + begin;
    return layer.rowPerOutput ? Region{output * stride, stride, end - begin, layer.inputs()}
                              : Region{output, stride, layer.inputs(), end - begin};
}

template <class T>
void readRegion(const Tensor &tensor, const Region &region, T *target) {
    for (qint64 row = 0; row < region.rows; ++row)
        tensor.read(region.first + row * region.stride, region.columns,
                    target + row * region.columns);
}

// Calls visit(first output, weights) for a few outputs at a time, laid out as the file has them.
// Products are rounded to floats, as the model's own numbers are, which keeps files small.
template <class Visit>
void forEachBand(const LinearLayer &layer, const std::vector<float> &scales, Visit visit) {
    constexpr int bandOutputs = 16;
    std::vector<double> numbers(std::size_t(bandOutputs) * layer.inputs());
    for (int first = 0; first < layer.outputs; first += bandOutputs) {
        const Region region = regionOf(layer, first, std::min(layer.outputs, first + bandOutputs));
        const kernels::Block<double> band{numbers.data(), region.rows, region.columns,
                                          region.columns};
        readRegion(layer.tensor, region, band.data);
        for (int row = 0; !scales.empty() && row < band.rows; ++row)
            for (int column = 0; column < band.columns; ++column)
                band.row(row)[column] = float(band.row(row)[column] *
                                              scales[first + (layer.rowPerOutput ? row : column)]);
        visit(first, band.readOnly());
    }
}

} // namespace

LinearLayer LinearLayer::part(int begin, int end) const {
    Q_ASSERT(0 <= begin && begin <= end && end <= outputs);
    return {tensor, rowPerOutput, firstOutput + begin, end - begin,
            bias.empty() ? bias : std::vector<float>(bias.begin() + begin, bias.begin() + end)};
}

Matrix LinearLayer::weightMatrix(const std::vector<float> &scales) const {
    Matrix weights = Matrix::uninitialized(inputs(), outputs);
    const kernels::Block<double> target = weights.edit();
    forEachBand(*this, scales, [&](int first, kernels::Block<const double> band) {
        for (int input = 0; input < target.rows; ++input)
            for (int output = 0; output < (rowPerOutput ? band.rows : band.columns); ++output)
                target.row(input)[first + output] =
                    rowPerOutput ? band.row(output)[input] : band.row(input)[output];
    });
    return weights;
}

std::optional<kernels::Extent> LinearLayer::extent(const std::vector<float> &scales) const {
    kernels::Extent extent{INFINITY, -INFINITY};
    bool isFinite = true;
    forEachBand(*this, scales, [&](int, kernels::Block<const double> band) {
        const auto [lowest, highest] = kernels::extentOf(band);
        extent = {std::min(extent.lowest, lowest), std::max(extent.highest, highest)};
        isFinite = isFinite && std::all_of(band.data, band.row(band.rows),
                                           [](double weight) { return std::isfinite(weight); });
    });
    return isFinite ? std::optional(extent) : std::nullopt;
}

Matrix LinearLayer::biasMatrix(const std::vector<float> &scales) const {
    if (bias.empty())
        return {};
    return Matrix::generate(1, outputs, [&](int, int output) {
        return scales.empty() ? bias[output] : bias[output] * scales[output];
    });
}

void LinearLayer::apply(kernels::ConstPanel x, int begin, kernels::Panel result) const {
    Q_ASSERT(x.rows == inputs() && x.stride == result.stride && begin + result.rows <= outputs);
    if (!bias.empty())
        kernels::fillRows(&bias[begin], result);
    const auto multiply = [&](const char *data, qint64 rowBytes, bool isBrainFloat,
                              kernels::Panel part) {
        kernels::product(
            x, {data, x.rows, part.rows, std::ptrdiff_t(rowBytes), rowPerOutput, isBrainFloat},
            part, !bias.empty());
    };
    const auto [kind, bytes, bigEndian] = tensor.type;
    const bool isBrainFloat = kind == ElementType::BrainFloat;
    if (!bigEndian && std::endian::native == std::endian::little &&
        (isBrainFloat ? rowPerOutput && x.rows % 2 == 0 : bytes == sizeof(float))) {
        const Region region = regionOf(*this, begin, begin + result.rows);
        return multiply(tensor.data + region.first * bytes, region.stride * bytes, isBrainFloat,
                        result);
    }
    // Other types are converted a little at a time, so that no second copy of the model is held.
    constexpr int step = 4 * kernels::outputRun;
    std::vector<float> converted(std::size_t(step) * x.rows);
    for (int done = 0; done < result.rows; done += step) {
        const kernels::Panel part = result.rowRange(done, std::min(result.rows, done + step));
        const Region region = regionOf(*this, begin + done, begin + done + part.rows);
        readRegion(tensor, region, converted.data());
        multiply(reinterpret_cast<const char *>(converted.data()),
                 region.columns * qint64(sizeof(float)), false, part);
    }
}

} // namespace attention
