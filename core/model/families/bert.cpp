#include "core/base/error.h"
#include "core/model/families/families.h"
#include "core/model/families/tensor_finder.h"

namespace attention {
namespace {

ModelConfig configOf(const ConfigFile &file) {
    if (file.text("position_embedding_type", "absolute") != "absolute")
        throw Error(tr("BERT with relative positions is not supported"));
    for (const QString key : {"is_decoder", "is_causal"})
        if (file.flag(key))
            throw Error(tr("BERT as a decoder (\"%1\") is not supported").arg(key));
    const bool distilled = file.type() == "distilbert";
    const auto size = [&](const char *key, const char *distilledKey, int most) {
        return file.count(distilled ? distilledKey : key, most);
    };
    ModelConfig config{.family = ModelConfig::Bert,
                       .layers = size("num_hidden_layers", "n_layers", limits::modelLayers),
                       .heads = size("num_attention_heads", "n_heads", limits::heads),
                       .width = size("hidden_size", "dim", limits::features),
                       .innerWidth = size("intermediate_size", "hidden_dim", limits::innerWidth),
                       .positions = file.count("max_position_embeddings", limits::modelPositions),
                       .postNorm = true,
                       .epsilon = float(distilled ? 1e-12 : file.positive("layer_norm_eps", 1e-12)),
                       .activation = modelActivationNamed(
                           file.text(distilled ? "activation" : "hidden_act", "gelu"))};
    if (file.type() == "roberta") {
        const int padding = file.ids("pad_token_id", {1}).value(0);
        file.require(padding < config.positions - 1, "pad_token_id");
        config.firstPosition = padding + 1;
    }
    return config;
}

ModelWeights weightsOf(const Safetensors &file, const ModelConfig &config) {
    const TensorFinder find(file, config, config.type + '.');
    const bool distilled = config.type == "distilbert";
    ModelWeights weights{
        file, find.table("embeddings.word_embeddings.weight"),
        find.tensor("embeddings.position_embeddings.weight", {config.positions, config.width})};
    if (!distilled)
        weights.tokenTypes = find.table("embeddings.token_type_embeddings.weight");
    weights.embeddingNorm = find.norm("embeddings.LayerNorm");
    for (int layer = 0; layer < config.layers; ++layer)
        weights.blocks.push_back(
            distilled ? find.block(QString("transformer.layer.%1.").arg(layer),
                                   {"sa_layer_norm", "attention.q_lin", "attention.k_lin",
                                    "attention.v_lin", "attention.out_lin", "output_layer_norm",
                                    "ffn.lin1", "ffn.lin2"})
                      : find.block(QString("encoder.layer.%1.").arg(layer),
                                   {"attention.output.LayerNorm", "attention.self.query",
                                    "attention.self.key", "attention.self.value",
                                    "attention.output.dense", "output.LayerNorm",
                                    "intermediate.dense", "output.dense"}));
    return weights;
}

} // namespace

ModelFamily bertFamily() {
    return {{"bert", "distilbert", "roberta"}, configOf, weightsOf};
}

} // namespace attention
