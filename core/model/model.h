#pragma once

#include "core/base/error.h"
#include "core/model/families/weights.h"
#include "core/model/photo.h"
#include "core/model/tokenizers/tokenizer.h"

namespace attention {

struct ModelSettings;

/// A pretrained model. It never changes and may be used from any thread.
class Model {
public:
    /// A folder, or the name of a model that is on this machine; never uses the network.
    /// Throws an Error if there is none, or it is damaged or not supported.
    static std::shared_ptr<const Model> open(const QString &nameOrFolder);
    Model(QString name, QString folder, const ModelSettings &settings);

    const QString &name() const { return m_name; }
    const ModelConfig &config() const { return m_config; }
    /// Only of a model that reads text.
    const Tokenizer &tokenizer() const { return *m_tokenizer; }
    /// Only of a model that reads images.
    const PhotoRecipe &photoRecipe() const { return m_photoRecipe; }
    const ModelWeights &weights() const { return m_weights; }
    const LayerWeights &block(ModelLayer layer) const;
    /// What a head adds to a score, indexed by query − key; or null.
    const float *distanceBias(AttentionKind kind, int head) const;
    bool writes() const { return m_weights.prediction && !m_config.readsImages(); }

    /// The tokens of the first stack. Throws an Error if the input is empty, has a part that this
    /// model does not read, or is more than its context holds.
    QList<Token> tokensOf(const ModelInput &input) const;
    /// The start token, any target, and what was written.
    QList<Token> decoderTokensOf(const ModelInput &input) const;
    /// A token of the vocabulary, or an image's class.
    Token tokenOf(int id) const;

    // Each throws an Error unless the model has room or a place for it.
    void checkTokens(const QList<Token> &tokens) const;
    void checkLayer(ModelLayer layer) const;
    void checkHead(HeadPlace place) const;
    /// What to throw when a layer, counted from 0, gives numbers that are not finite.
    Error damageIn(int layer) const;

private:
    void checkInput(const ModelInput &input) const;

    QString m_name;
    QString m_folder;
    ModelConfig m_config;
    std::unique_ptr<const Tokenizer> m_tokenizer;
    PhotoRecipe m_photoRecipe;
    ModelWeights m_weights;
};

using ModelPtr = std::shared_ptr<const Model>;

} // namespace attention
