#include "core/model/config.h"

#include "core/base/limits.h"
#include "core/io/files/json_object.h"

#include <cmath>

namespace attention {
namespace {

constexpr int mostLayers = 256;
constexpr int mostInnerWidth = 16 * limits::features;
constexpr int mostPositions = 1 << 20;

int count(const QJsonObject &file, const QString &key, int most) {
    const int value = file[key].toInt();
    if (value < 1 || value > most)
        throw Error(tr("\"%1\" must be a whole number from 1 to %2").arg(key).arg(most));
    return value;
}

kernels::Activation activationNamed(const QString &name) {
    if (name == "gelu")
        return kernels::Activation::GeluErf;
    if (name == "gelu_new" || name == "gelu_fast" || name == "gelu_pytorch_tanh")
        return kernels::Activation::GeluTanh;
    if (name == "relu")
        return kernels::Activation::Relu;
    throw Error(tr("the activation \"%1\" is not supported").arg(name.simplified()));
}

ModelConfig gpt2Config(const QJsonObject &file) {
    // In the transformers library, BERT's keys for the sizes override GPT-2's own.
    const auto size = [&](const QString &key, const QString &alias, int most) {
        return count(file, file.contains(alias) ? alias : key, most);
    };
    const int width = size("n_embd", "hidden_size", limits::features);
    return {.family = ModelConfig::Gpt2,
            .layers = size("n_layer", "num_hidden_layers", mostLayers),
            .heads = size("n_head", "num_attention_heads", limits::heads),
            .width = width,
            .innerWidth =
                file["n_inner"].isDouble() ? count(file, "n_inner", mostInnerWidth) : 4 * width,
            .positions = size("n_positions", "max_position_embeddings", mostPositions),
            .epsilon = float(file["layer_norm_epsilon"].toDouble(1e-5)),
            .activation = activationNamed(file["activation_function"].toString("gelu_new")),
            .scalesByWidth = file["scale_attn_weights"].toBool(true),
            .scalesByLayer = file["scale_attn_by_inverse_layer_idx"].toBool(),
            .tiedEmbeddings = file["tie_word_embeddings"].toBool(true),
            .causal = file["is_causal"].toBool(true)};
}

ModelConfig bertConfig(const QJsonObject &file) {
    if (file["position_embedding_type"].toString("absolute") != "absolute")
        throw Error(tr("BERT with relative positions is not supported"));
    for (const QString key : {"is_decoder", "is_causal"})
        if (file[key].toBool())
            throw Error(tr("BERT as a decoder (\"%1\") is not supported").arg(key));
    return {.family = ModelConfig::Bert,
            .layers = count(file, "num_hidden_layers", mostLayers),
            .heads = count(file, "num_attention_heads", limits::heads),
            .width = count(file, "hidden_size", limits::features),
            .innerWidth = count(file, "intermediate_size", mostInnerWidth),
            .positions = count(file, "max_position_embeddings", mostPositions),
            .epsilon = float(file["layer_norm_eps"].toDouble(1e-12)),
            .activation = activationNamed(file["hidden_act"].toString("gelu"))};
}

} // namespace

ModelConfig ModelConfig::parse(const QByteArray &json) {
    const QJsonObject file = parseJsonObject(json);
    const QString type = file["model_type"].toString();
    if (type != "gpt2" && type != "bert")
        throw Error(tr("the architecture \"%1\" is not supported; \"model_type\" must be \"gpt2\" "
                       "or \"bert\"")
                        .arg(type.simplified()));
    ModelConfig config = type == "gpt2" ? gpt2Config(file) : bertConfig(file);
    config.tokenizerClass = file["tokenizer_class"].toString();
    if (config.width % config.heads != 0)
        throw Error(trn("%1 features cannot be shared evenly among %n {head|heads}", config.heads)
                        .arg(config.width));
    return config;
}

int ModelConfig::context() const {
    return std::min(positions, limits::tokens);
}

double ModelConfig::divisor(int layer) const {
    return (scalesByWidth ? std::sqrt(headWidth()) : 1) * (scalesByLayer ? layer + 1 : 1);
}

} // namespace attention
