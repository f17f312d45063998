#include "core/model/families/families.h"
#include "core/model/families/tensor_finder.h"

#include <QJsonArray>

namespace attention {
namespace {

// Newer files keep RoPE's settings together; older ones have the base beside the scaling.
double ropeBaseOf(const ConfigFile &file) {
    const ConfigFile rope(
        file.value(file.has("rope_scaling") ? "rope_scaling" : "rope_parameters").toObject());
    for (const char *key : {"rope_type", "type"})
        rope.require(rope.text(key, "default") == "default", key);
    for (const ConfigFile &each : {file, rope})
        each.require(each.positive("partial_rotary_factor", 1) == 1, "partial_rotary_factor");
    return rope.positive("rope_theta", file.positive("rope_theta", 10000));
}

QList<int> windowsOf(const ConfigFile &file, int layers) {
    const bool isMistral = file.type() == "mistral";
    if (file.type() == "llama" || (!isMistral && !file.flag("use_sliding_window")) ||
        file.value("sliding_window").isNull())
        return {};
    QList<int> windows(layers, file.count("sliding_window", limits::modelPositions, 4096));
    const QJsonArray types = file.value("layer_types").toArray();
    file.require(!file.has("layer_types") || (!isMistral && types.size() == layers), "layer_types");
    const int firstWindowed = isMistral ? 0 : file.value("max_window_layers").toInt(28);
    for (int layer = 0; layer < layers; ++layer)
        if (types.isEmpty() ? layer < firstWindowed : types[layer] != "sliding_attention")
            windows[layer] = 0;
    return windows;
}

ModelConfig configOf(const ConfigFile &file) {
    const QString type = file.type();
    file.refuseIfSet("mlp_bias");
    file.require(file.flag("is_causal", true), "is_causal");
    const int layers = file.count("num_hidden_layers", limits::modelLayers);
    const int heads = file.count("num_attention_heads", limits::heads);
    const int width = file.count("hidden_size", limits::features);
    return {.family = ModelConfig::Llama,
            .layers = layers,
            .heads = heads,
            .keyGroups = file.count("num_key_value_heads", heads, heads),
            .width = width,
            .headWidth =
                file.count("head_dim", limits::features, type == "qwen3" ? 128 : width / heads),
            .innerWidth = file.count("intermediate_size", limits::innerWidth),
            .positions = file.count("max_position_embeddings", limits::modelPositions, 2048),
            .rmsNorm = true,
            .epsilon = float(file.positive("rms_norm_eps", 1e-6)),
            .activation = modelActivationNamed(file.text("hidden_act", "silu")),
            .gated = true,
            .attentionBias = type == "qwen2" || (type != "mistral" && file.flag("attention_bias")),
            .causal = true,
            .windows = windowsOf(file, layers),
            .ropeBase = ropeBaseOf(file),
            .tiedEmbeddings = file.flag("tie_word_embeddings")};
}

ModelWeights weightsOf(const Safetensors &file, const ModelConfig &config) {
    const TensorFinder find(file, config, "model.");
    ModelWeights weights{file, find.tiedTable("embed_tokens.weight", "lm_head.weight")};
    for (int layer = 0; layer < config.layers; ++layer) {
        const QString name = QString("layers.%1.").arg(layer);
        LayerWeights &block = weights.blocks.emplace_back(
            find.block(name,
                       {"input_layernorm", "self_attn.q_proj", "self_attn.k_proj",
                        "self_attn.v_proj", "self_attn.o_proj", "post_attention_layernorm",
                        "mlp.up_proj", "mlp.down_proj", "mlp.gate_proj"},
                       false));
        if (config.attentionBias && config.type != "qwen2")
            block.outputProjection.bias =
                find.values(name + "self_attn.o_proj.bias", {config.width});
        if (config.type == "qwen3") {
            block.queryNorm = find.norm(name + "self_attn.q_norm", config.headWidth);
            block.keyNorm = find.norm(name + "self_attn.k_norm", config.headWidth);
        }
    }
    if (config.tiedEmbeddings || find.has("lm_head.weight"))
        weights.prediction = {find.norm("norm"), unembeddingOf(find.tiedTable(
                                                     "lm_head.weight", "embed_tokens.weight"))};
    return weights;
}

} // namespace

ModelFamily llamaFamily() {
    return {{"llama", "mistral", "qwen2", "qwen3"}, configOf, weightsOf};
}

} // namespace attention
