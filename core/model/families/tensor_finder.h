#pragma once

#include "core/model/families/weights.h"

namespace attention {

/// Finds a model's tensors. Throws an Error if one is missing, or of another shape or kind.
class TensorFinder {
public:
    /// A model saved with a task's output layer has `prefix` on its other tensors' names.
    TensorFinder(const Safetensors &file, const ModelConfig &config, QString prefix)
        : m_file(file), m_config(config), m_prefix(std::move(prefix)) {}

    bool has(const QString &name) const { return m_file.contains(stored(name)); }
    Tensor tensor(const QString &name, const QList<qint64> &shape) const;
    std::vector<float> values(const QString &name, const QList<qint64> &shape) const;
    /// Any number of rows of d features.
    Tensor table(const QString &name) const;
    /// Tied tables are stored under either name. If both are there, each is used as it is.
    Tensor tiedTable(const QString &name, const QString &twin) const;
    /// Stored as out × in.
    LinearLayer linear(const QString &name, int inputs, int outputs, bool hasBias = true) const;
    /// Of d features unless `width` is given.
    NormWeights norm(const QString &name, int width = 0) const;

    /// The names of a block's parts, after its own. Those of the feed-forward step may be empty.
    struct BlockNames {
        QString attentionNorm, query, key, value, output, mlpNorm, up, down, gate;
    };
    /// Q, K and V have biases as the config says, and the other layers if `hasBiases`.
    LayerWeights block(const QString &name, const BlockNames &parts, bool hasBiases = true) const;

private:
    QString stored(const QString &name) const;

    const Safetensors &m_file;
    const ModelConfig &m_config;
    QString m_prefix;
};

/// A table of words × d as the layer that scores each word.
LinearLayer unembeddingOf(const Tensor &table);

} // namespace attention
