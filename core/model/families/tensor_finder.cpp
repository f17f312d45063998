#include "core/model/families/tensor_finder.h"

#include "core/base/error.h"

namespace attention {
namespace {

constexpr qint64 mostRows = 1 << 22;

QString shapeText(const QList<qint64> &shape) {
    QStringList extents;
    for (const qint64 extent : shape)
        extents << QString::number(extent);
    return '[' + extents.join(", ") + ']';
}

} // namespace

QString TensorFinder::stored(const QString &name) const {
    return m_file.contains(m_prefix + name) ? m_prefix + name : name;
}

Tensor TensorFinder::tensor(const QString &name, const QList<qint64> &shape) const {
    Tensor found = m_file.tensor(stored(name));
    if (found.shape != shape)
        throw Error(tr("tensor \"%1\" has the shape %2, but config.json implies %3")
                        .arg(stored(name), shapeText(found.shape), shapeText(shape)));
    if (found.type.kind != ElementType::Float && found.type.kind != ElementType::BrainFloat)
        throw Error(tr("tensor \"%1\" holds integers; quantised models are not supported")
                        .arg(stored(name)));
    return found;
}

std::vector<float> TensorFinder::values(const QString &name, const QList<qint64> &shape) const {
    const Tensor found = tensor(name, shape);
    std::vector<float> values(found.size);
    found.read(0, found.size, values.data());
    return values;
}

Tensor TensorFinder::table(const QString &name) const {
    const qint64 rows = m_file.tensor(stored(name)).shape.value(0);
    return tensor(name, {std::clamp<qint64>(rows, 1, mostRows), m_config.width});
}

Tensor TensorFinder::tiedTable(const QString &name, const QString &twin) const {
    return table(m_config.tiedEmbeddings && !has(name) && has(twin) ? twin : name);
}

LinearLayer TensorFinder::linear(const QString &name, int inputs, int outputs, bool hasBias) const {
    return {tensor(name + ".weight", {outputs, inputs}), true, 0, outputs,
            hasBias ? values(name + ".bias", {outputs}) : std::vector<float>()};
}

NormWeights TensorFinder::norm(const QString &name, int width) const {
    const QList<qint64> shape{width > 0 ? width : m_config.width};
    const bool greek = has(name + ".gamma");
    return {values(name + (greek ? ".gamma" : ".weight"), shape),
            m_config.rmsNorm ? std::vector<float>()
                             : values(name + (greek ? ".beta" : ".bias"), shape)};
}

LayerWeights TensorFinder::block(const QString &name, const BlockNames &parts,
                                 bool hasBiases) const {
    const int d = m_config.width, inner = m_config.innerWidth;
    const int queries = m_config.heads * m_config.headWidth;
    const int keys = m_config.keyGroups * m_config.headWidth;
    const auto layer = [&](const QString &part, int inputs, int outputs, bool hasBias) {
        return part.isEmpty() ? LinearLayer() : linear(name + part, inputs, outputs, hasBias);
    };
    return {norm(name + parts.attentionNorm),
            layer(parts.query, d, queries, m_config.attentionBias),
            layer(parts.key, d, keys, m_config.attentionBias),
            layer(parts.value, d, keys, m_config.attentionBias),
            layer(parts.output, queries, d, hasBiases),
            parts.mlpNorm.isEmpty() ? NormWeights() : norm(name + parts.mlpNorm),
            layer(parts.up, d, inner, hasBiases),
            layer(parts.down, inner, d, hasBiases),
            layer(parts.gate, d, inner, hasBiases)};
}

LinearLayer unembeddingOf(const Tensor &table) {
    return {table, true, 0, int(table.shape[0])};
}

} // namespace attention
