#include "core/model/weights.h"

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

class Finder {
public:
    Finder(const Safetensors &file, const ModelConfig &config)
        : m_file(file), m_width(config.width), m_bert(config.family == ModelConfig::Bert) {}

    const Safetensors &file() const { return m_file; }
    bool has(const QString &name) const { return m_file.contains(stored(name)); }

    Tensor tensor(const QString &name, const QList<qint64> &shape) const {
        Tensor found = m_file.tensor(stored(name));
        if (found.shape != shape)
            throw Error(tr("tensor \"%1\" has the shape %2, but config.json implies %3")
                            .arg(stored(name), shapeText(found.shape), shapeText(shape)));
        if (found.type.kind != ElementType::Float && found.type.kind != ElementType::BrainFloat)
            throw Error(tr("tensor \"%1\" holds integers; quantised models are not supported")
                            .arg(stored(name)));
        return found;
    }

    /// Any number of rows of d features.
    Tensor table(const QString &name) const {
        const qint64 rows = m_file.tensor(stored(name)).shape.value(0);
        return tensor(name, {std::clamp<qint64>(rows, 1, mostRows), m_width});
    }

    LinearLayer linear(const QString &name, int inputs, int outputs) const {
        const auto shape = m_bert ? QList<qint64>{outputs, inputs} : QList<qint64>{inputs, outputs};
        return {tensor(name + ".weight", shape), m_bert, 0, outputs, list(name + ".bias", outputs)};
    }

    LayerNorm norm(const QString &name) const {
        const bool greek = has(name + ".gamma");
        return {list(name + (greek ? ".gamma" : ".weight"), m_width),
                list(name + (greek ? ".beta" : ".bias"), m_width)};
    }

private:
    // A model saved with a task's output layer has a prefix on its other tensors' names.
    QString stored(const QString &name) const {
        const QString prefixed = (m_bert ? "bert." : "transformer.") + name;
        return m_file.contains(prefixed) ? prefixed : name;
    }

    std::vector<float> list(const QString &name, int count) const {
        std::vector<float> values(count);
        tensor(name, {count}).read(0, count, values.data());
        return values;
    }

    const Safetensors &m_file;
    int m_width;
    bool m_bert;
};

ModelWeights findGpt2(const Finder &find, const ModelConfig &config) {
    const int d = config.width, inner = config.innerWidth;
    // Tied tensors are stored under either name. If both are there, each is used as it is.
    const auto tied = [&](const QString &name, const QString &twin) {
        return find.table(config.tiedEmbeddings && !find.has(name) && find.has(twin) ? twin : name);
    };
    ModelWeights weights{find.file(), tied("wte.weight", "lm_head.weight"),
                         find.tensor("wpe.weight", {config.positions, d})};
    for (int layer = 0; layer < config.layers; ++layer) {
        const QString name = QString("h.%1.").arg(layer);
        const LinearLayer all = find.linear(name + "attn.c_attn", d, 3 * d);
        weights.layers.push_back(
            {find.norm(name + "ln_1"), all.part(0, d), all.part(d, 2 * d), all.part(2 * d, 3 * d),
             find.linear(name + "attn.c_proj", d, d), find.norm(name + "ln_2"),
             find.linear(name + "mlp.c_fc", d, inner), find.linear(name + "mlp.c_proj", inner, d)});
    }
    const Tensor scores = tied("lm_head.weight", "wte.weight");
    weights.prediction = {find.norm("ln_f"), {scores, true, 0, int(scores.shape[0])}};
    return weights;
}

ModelWeights findBert(const Finder &find, const ModelConfig &config) {
    const int d = config.width, inner = config.innerWidth;
    ModelWeights weights{
        find.file(), find.table("embeddings.word_embeddings.weight"),
        find.tensor("embeddings.position_embeddings.weight", {config.positions, d}),
        find.table("embeddings.token_type_embeddings.weight")};
    QString normBefore = "embeddings.LayerNorm";
    for (int layer = 0; layer < config.layers; ++layer) {
        const QString name = QString("encoder.layer.%1.").arg(layer);
        weights.layers.push_back({find.norm(normBefore),
                                  find.linear(name + "attention.self.query", d, d),
                                  find.linear(name + "attention.self.key", d, d),
                                  find.linear(name + "attention.self.value", d, d),
                                  find.linear(name + "attention.output.dense", d, d),
                                  find.norm(name + "attention.output.LayerNorm"),
                                  find.linear(name + "intermediate.dense", d, inner),
                                  find.linear(name + "output.dense", inner, d)});
        normBefore = name + "output.LayerNorm";
    }
    return weights;
}

} // namespace

ModelWeights ModelWeights::find(const Safetensors &file, const ModelConfig &config) {
    const Finder finder(file, config);
    return config.family == ModelConfig::Gpt2 ? findGpt2(finder, config) : findBert(finder, config);
}

} // namespace attention
