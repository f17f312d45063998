#include "core/model/families/linear_layer.h"

#include <bit>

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

} // namespace

LinearLayer LinearLayer::part(int begin, int end) const {
    Q_ASSERT(0 <= begin && begin <= end && end <= outputs);
    return {tensor, rowPerOutput, firstOutput + begin, end - begin,
            bias.empty() ? bias : std::vector<float>(bias.begin() + begin, bias.begin() + end)};
}

Matrix LinearLayer::weightMatrix() const {
    const Region region = regionOf(*this, 0, outputs);
    Matrix stored = Matrix::uninitialized(region.rows, region.columns);
    readRegion(tensor, region, stored.edit().data);
    return rowPerOutput ? stored.transposed() : stored;
}

Matrix LinearLayer::biasMatrix() const {
    if (bias.empty())
        return {};
    return Matrix::generate(1, outputs, [this](int, int output) { return bias[output]; });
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
