#include "core/model/families/families.h"
#include "core/model/families/tensor_finder.h"

namespace attention {
namespace {

ModelConfig configOf(const ConfigFile &file) {
    // In the transformers library, BERT's keys for the sizes override GPT-2's own.
    const auto size = [&](const QString &key, const QString &alias, int most) {
        return file.count(file.has(alias) ? alias : key, most);
    };
    const int width = size("n_embd", "hidden_size", limits::features);
    return {.family = ModelConfig::Gpt2,
            .layers = size("n_layer", "num_hidden_layers", limits::modelLayers),
            .heads = size("n_head", "num_attention_heads", limits::heads),
            .width = width,
            .innerWidth = file.count("n_inner", limits::innerWidth, 4 * width),
            .positions = size("n_positions", "max_position_embeddings", limits::modelPositions),
            .epsilon = float(file.positive("layer_norm_epsilon", 1e-5)),
            .activation = modelActivationNamed(file.text("activation_function", "gelu_new")),
            .causal = file.flag("is_causal", true),
            .scalesByWidth = file.flag("scale_attn_weights", true),
            .scalesByLayer = file.flag("scale_attn_by_inverse_layer_idx"),
            .tiedEmbeddings = file.flag("tie_word_embeddings", true)};
}

ModelWeights weightsOf(const Safetensors &file, const ModelConfig &config) {
    const TensorFinder find(file, config, "transformer.");
    const int d = config.width, inner = config.innerWidth;
    const auto linear = [&](const QString &name, int inputs, int outputs) {
        return LinearLayer{find.tensor(name + ".weight", {inputs, outputs}), false, 0, outputs,
                           find.values(name + ".bias", {outputs})};
    };
    ModelWeights weights{file, find.tiedTable("wte.weight", "lm_head.weight"),
                         find.tensor("wpe.weight", {config.positions, d})};
    for (int layer = 0; layer < config.layers; ++layer) {
        const QString name = QString("h.%1.").arg(layer);
        const LinearLayer all = linear(name + "attn.c_attn", d, 3 * d);
        weights.blocks.push_back({find.norm(name + "ln_1"), all.part(0, d), all.part(d, 2 * d),
                                  all.part(2 * d, 3 * d), linear(name + "attn.c_proj", d, d),
                                  find.norm(name + "ln_2"), linear(name + "mlp.c_fc", d, inner),
                                  linear(name + "mlp.c_proj", inner, d)});
    }
    weights.prediction = {find.norm("ln_f"),
                          unembeddingOf(find.tiedTable("lm_head.weight", "wte.weight"))};
    return weights;
}

} // namespace

ModelFamily gpt2Family() {
    return {{"gpt2"}, configOf, weightsOf};
}

} // namespace attention
