#pragma once

#include "core/base/error.h"
#include "core/model/tokenizers/tokenizer.h"
#include "core/model/weights.h"

namespace attention {

/// A pretrained model. It never changes and may be used from any thread.
class Model {
public:
    /// A folder, or the name of a model that is on this machine; never uses the network.
    /// Throws an Error if there is none, or it is damaged or not supported.
    static std::shared_ptr<const Model> open(const QString &nameOrFolder);
    Model(QString name, QString folder);

    const QString &name() const { return m_name; }
    const ModelConfig &config() const { return m_config; }
    const Tokenizer &tokenizer() const { return *m_tokenizer; }
    const ModelWeights &weights() const { return m_weights; }

    /// The tokens of a text that the model can read. Throws an Error if there are none, or more
    /// than its context holds.
    QList<Token> tokensOf(const QString &text) const;
    /// Throws an Error unless the model has this layer, counted from 0.
    void checkLayer(int layer) const;
    /// What to throw when a layer, counted from 0, gives numbers that are not finite.
    Error damageIn(int layer) const;

private:
    QString m_name;
    QString m_folder;
    ModelConfig m_config;
    std::unique_ptr<const Tokenizer> m_tokenizer;
    ModelWeights m_weights;
};

using ModelPtr = std::shared_ptr<const Model>;

} // namespace attention
