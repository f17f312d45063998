#include "core/model/families/families.h"
#include "core/model/families/tensor_finder.h"

#include <cmath>

namespace attention {
namespace {

static_assert(DistanceBias::reach >= limits::tokens + kernels::tokenRun);

ModelConfig configOf(const ConfigFile &file) {
    file.require(file.flag("is_encoder_decoder", true), "is_encoder_decoder");
    QString activation = file.text("feed_forward_proj", "relu");
    const bool gated = activation.startsWith("gated-");
    activation = activation == "gated-gelu" ? "gelu_new" : activation.section('-', gated ? 1 : 0);
    const int layers = file.count("num_layers", limits::modelLayers);
    const int buckets = file.count("relative_attention_num_buckets", limits::tokens, 32);
    const int distance = file.count("relative_attention_max_distance", limits::position, 128);
    file.require(buckets >= 4, "relative_attention_num_buckets");
    file.require(distance > buckets / 2, "relative_attention_max_distance");
    return {.family = ModelConfig::T5,
            .layers = layers,
            .decoderLayers = file.count("num_decoder_layers", limits::modelLayers, layers),
            .heads = file.count("num_heads", limits::heads),
            .width = file.count("d_model", limits::features),
            .headWidth = file.count("d_kv", limits::features, 64),
            .innerWidth = file.count("d_ff", limits::innerWidth),
            .positions = limits::tokens,
            .rmsNorm = true,
            .epsilon = float(file.positive("layer_norm_epsilon", 1e-6)),
            .activation = modelActivationNamed(file.text("dense_act_fn", activation)),
            .gated = file.flag("is_gated_act", gated),
            .attentionBias = false,
            .scalesByWidth = false,
            .buckets = buckets,
            .bucketDistance = distance,
            .tiedEmbeddings =
                file.flag("scale_decoder_outputs", file.flag("tie_word_embeddings", true)),
            .startToken = file.ids("decoder_start_token_id", {0}).value(0),
            .endTokens = {1}};
}

// Half of the buckets hold one distance each, and the rest widen geometrically. In single
// precision, which decides the distances that fall on a border.
int bucketOf(int distance, int buckets, int farthest) {
    const int exact = buckets / 2;
    if (distance < exact)
        return distance;
    const float share =
        std::log(float(distance) / float(exact)) / float(std::log(double(farthest) / exact));
    return std::min(buckets - 1, exact + int(share * float(buckets - exact)));
}

// An encoder gives half of its buckets to the keys after the query; a decoder, only its first.
DistanceBias biasOf(const TensorFinder &find, const ModelConfig &config, const QString &stack) {
    const std::vector<float> table =
        find.values(stack + ".block.0.layer.0.SelfAttention.relative_attention_bias.weight",
                    {config.buckets, config.heads});
    const int reach = DistanceBias::reach;
    const int each = stack == "encoder" ? config.buckets / 2 : config.buckets;
    DistanceBias bias{std::vector<float>(std::size_t(2) * reach * config.heads)};
    for (int past = -reach; past < reach; ++past) {
        const int bucket = past >= 0 ? bucketOf(past, each, config.bucketDistance)
                           : stack == "encoder"
                               ? each + bucketOf(-past, each, config.bucketDistance)
                               : 0;
        for (int head = 0; head < config.heads; ++head)
            bias.values[(2 * head + 1) * reach + past] = table[bucket * config.heads + head];
    }
    return bias;
}

ModelWeights weightsOf(const Safetensors &file, const ModelConfig &config) {
    const TensorFinder find(file, config, {});
    ModelWeights weights{file, find.table("shared.weight")};
    for (int index = 0; index < config.blockCount(); ++index) {
        const auto [layer, kind] = config.layerOf(index);
        const int step = kind == AttentionKind::Cross ? 1 : 0;
        const QString name = QString("%1.block.%2.layer.")
                                 .arg(kind == AttentionKind::Encoder ? "encoder" : "decoder")
                                 .arg(layer);
        const QString attention =
            QString::number(step) + (step == 1 ? ".EncDecAttention." : ".SelfAttention.");
        const QString next = QString::number(step + 1), mlp = next + ".DenseReluDense.";
        TensorFinder::BlockNames parts{QString::number(step) + ".layer_norm", attention + 'q',
                                       attention + 'k', attention + 'v', attention + 'o'};
        if (kind != AttentionKind::Decoder) {
            parts.mlpNorm = next + ".layer_norm";
            parts.up = mlp + (config.gated ? "wi_1" : "wi");
            parts.down = mlp + "wo";
            parts.gate = config.gated ? mlp + "wi_0" : QString();
        }
        weights.blocks.push_back(find.block(name, parts, false));
    }
    weights.encoderNorm = find.norm("encoder.final_layer_norm");
    weights.encoderBias = biasOf(find, config, "encoder");
    weights.decoderBias = biasOf(find, config, "decoder");
    weights.prediction = {
        find.norm("decoder.final_layer_norm"),
        unembeddingOf(find.has("lm_head.weight") ? find.table("lm_head.weight") : weights.words)};
    if (config.tiedEmbeddings)
        for (float &gain : weights.prediction->norm.gain)
            gain /= std::sqrt(float(config.width));
    return weights;
}

} // namespace

ModelFamily t5Family() {
    return {{"t5"}, configOf, weightsOf};
}

} // namespace attention
