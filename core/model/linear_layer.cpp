#include "core/model/linear_layer.h"

#include "core/base/parallel.h"

#include <bit>

namespace attention {
namespace {

constexpr std::align_val_t cacheLine{64};
constexpr int outputsPerChunk = 192;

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

// Ordinary floats are used in place. Other types are converted a chunk at a time, so that no
// second copy of the model is ever held.
kernels::StoredWeights storedWeights(const LinearLayer &layer, int begin, int end,
                                     std::vector<float> &converted) {
    constexpr ElementType native{ElementType::Float, 4, std::endian::native == std::endian::big};
    const Region region = regionOf(layer, begin, end);
    if (layer.tensor.type == native)
        return {layer.tensor.data + region.first * native.bytes, layer.inputs(), end - begin,
                std::ptrdiff_t(region.stride * native.bytes), layer.rowPerOutput};
    converted.resize(std::size_t(region.rows) * region.columns);
    readRegion(layer.tensor, region, converted.data());
    return {reinterpret_cast<const char *>(converted.data()), layer.inputs(), end - begin,
            region.columns * native.bytes, layer.rowPerOutput};
}

} // namespace

Floats::Floats(int rows, int columns)
    : m_data(static_cast<float *>(::operator new(sizeof(float) * rows * columns, cacheLine))),
      m_block{m_data.get(), rows, columns, columns} {}

void Floats::Release::operator()(float *data) const {
    ::operator delete(data, cacheLine);
}

LinearLayer LinearLayer::part(int begin, int end) const {
    Q_ASSERT(0 <= begin && begin <= end && end <= int(bias.size()));
    return {tensor, rowPerOutput, firstOutput + begin, end - begin,
            std::vector<float>(bias.begin() + begin, bias.begin() + end)};
}

Matrix LinearLayer::weightMatrix() const {
    const Region region = regionOf(*this, 0, outputs);
    Matrix stored = Matrix::uninitialized(region.rows, region.columns);
    readRegion(tensor, region, stored.edit().data);
    return rowPerOutput ? stored.transposed() : stored;
}

Matrix LinearLayer::biasMatrix() const {
    return Matrix::generate(1, outputs, [this](int, int output) { return bias[output]; });
}

LinearRunner::LinearRunner(int mostTokens, int mostInputs)
    : m_packed(mostTokens + kernels::packingRun, mostInputs) {}

void LinearRunner::apply(kernels::Block<const float> x,
                         std::initializer_list<const LinearLayer *> layers,
                         kernels::Block<float> result, kernels::Activation activation) {
    Q_ASSERT(result.rows == x.rows && x.columns <= m_packed.view().columns);
    Q_ASSERT(x.rows + kernels::packingRun <= m_packed.view().rows);
    float *packed = m_packed.edit().data;
    parallelFor(x.rows, kernels::packingRun, [&](int begin, int end) {
        kernels::packTokens(x.rowRange(begin, end), packed + std::ptrdiff_t(begin) * x.columns);
    });

    struct Chunk {
        const LinearLayer *layer;
        int begin, end, column;
    };
    std::vector<Chunk> chunks;
    int column = 0;
    for (const LinearLayer *layer : layers) {
        Q_ASSERT(layer->inputs() == x.columns && column + layer->outputs <= result.columns);
        for (int begin = 0; begin < layer->outputs; begin += outputsPerChunk)
            chunks.push_back(
                {layer, begin, std::min(layer->outputs, begin + outputsPerChunk), column + begin});
        column += layer->outputs;
    }
    parallelFor(int(chunks.size()), 1, [&](int index, int) {
        const auto &[layer, begin, end, left] = chunks[index];
        std::vector<float> converted;
        kernels::linear(packed, storedWeights(*layer, begin, end, converted),
                        layer->bias.empty() ? nullptr : &layer->bias[begin], activation,
                        result.columnRange(left, left + end - begin));
    });
}

} // namespace attention
