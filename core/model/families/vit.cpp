#include "core/base/error.h"
#include "core/model/families/families.h"
#include "core/model/families/tensor_finder.h"

#include <cmath>

namespace attention {
namespace {

ModelConfig configOf(const ConfigFile &file) {
    const bool isDino = file.type() == "dinov2";
    file.refuseIfSet("use_swiglu_ffn");
    file.require(file.count("num_channels", limits::features, 3) == 3, "num_channels");
    const int width = file.count("hidden_size", limits::features);
    const int imageSide = file.count("image_size", limits::tokens, 224);
    ModelConfig config{.family = ModelConfig::Vit,
                       .layers = file.count("num_hidden_layers", limits::modelLayers),
                       .heads = file.count("num_attention_heads", limits::heads),
                       .width = width,
                       .innerWidth = isDino ? width * file.count("mlp_ratio", 16, 4)
                                            : file.count("intermediate_size", limits::innerWidth),
                       .positions = limits::tokens,
                       .epsilon = float(file.positive("layer_norm_eps", isDino ? 1e-6 : 1e-12)),
                       .activation = modelActivationNamed(file.text("hidden_act", "gelu")),
                       .attentionBias = file.flag("qkv_bias", true),
                       .patchSide = file.count("patch_size", imageSide, isDino ? 14 : 16),
                       .imageSide = imageSide};
    // Only ViT's classifier reads the class token alone, and only one class of many is a softmax.
    const QJsonObject labels = file.value("id2label").toObject();
    const QString usual = "single_label_classification";
    if (!isDino && labels.size() > 1 && file.text("problem_type", usual) == usual)
        for (int id = 0; id < labels.size(); ++id) // The first of a class's synonyms.
            config.classes << labels[QString::number(id)].toString().section(", ", 0, 0);
    return config;
}

// The four places of `from` that place `index` of `to` is mixed from, with their shares, as in
// PyTorch's bicubic resizing.
std::array<std::pair<int, double>, 4> cubicTaps(int index, int from, int to) {
    constexpr double a = -0.75;
    const double source = (index + 0.5) * from / to - 0.5;
    std::array<std::pair<int, double>, 4> taps;
    for (int tap = 0; tap < 4; ++tap) {
        const int place = int(std::floor(source)) + tap - 1;
        const double x = std::abs(source - place);
        taps[tap] = {std::clamp(place, 0, from - 1), x <= 1 ? ((a + 2) * x - (a + 3)) * x * x + 1
                                                            : a * (((x - 5) * x + 8) * x - 4)};
    }
    return taps;
}

std::vector<float> placesOf(const TensorFinder &find, const ModelConfig &config) {
    const int side = config.imageSide / config.patchSide;
    const int rows = config.patchRows, columns = config.patchColumns;
    const std::ptrdiff_t d = config.width;
    if (config.type == "vit" && (rows != side || columns != side))
        throw Error(tr("the size in preprocessor_config.json is not the model's \"image_size\""));
    const std::vector<float> learnt =
        find.values("embeddings.position_embeddings", {1, 1 + side * side, d});
    std::vector<float> places = find.values("embeddings.cls_token", {1, 1, d});
    places.resize((1 + rows * columns) * d);
    const auto add = [&](int from, double share, int to) {
        for (int feature = 0; feature < d; ++feature)
            places[to * d + feature] += float(share) * learnt[from * d + feature];
    };
    add(0, 1, 0);
    for (int patch = 0; patch < rows * columns; ++patch)
        for (const auto &[row, rowShare] : cubicTaps(patch / columns, side, rows))
            for (const auto &[column, share] : cubicTaps(patch % columns, side, columns))
                add(1 + row * side + column, rowShare * share, 1 + patch);
    return places;
}

ModelWeights weightsOf(const Safetensors &file, const ModelConfig &config) {
    const TensorFinder find(file, config, config.type + '.');
    const bool isDino = config.type == "dinov2";
    const int d = config.width, side = config.patchSide;
    const QString projection = "embeddings.patch_embeddings.projection.";
    // Not as nested braces, which g++ 12 destroys twice if a later member throws.
    ModelWeights weights{file};
    weights.patchPlaces = placesOf(find, config);
    weights.patchProjection = {find.tensor(projection + "weight", {d, 3, side, side}), true, 0, d,
                               find.values(projection + "bias", {d})};
    weights.patchProjection.tensor.shape = {d, qint64(3) * side * side};
    for (int layer = 0; layer < config.layers; ++layer) {
        const QString name = QString("encoder.layer.%1.").arg(layer);
        LayerWeights &block = weights.blocks.emplace_back(find.block(
            name, {isDino ? "norm1" : "layernorm_before", "attention.attention.query",
                   "attention.attention.key", "attention.attention.value", "attention.output.dense",
                   isDino ? "norm2" : "layernorm_after", isDino ? "mlp.fc1" : "intermediate.dense",
                   isDino ? "mlp.fc2" : "output.dense"}));
        if (isDino) {
            block.attentionScale = find.values(name + "layer_scale1.lambda1", {d});
            block.mlpScale = find.values(name + "layer_scale2.lambda1", {d});
        }
    }
    if (!config.classes.isEmpty() && find.has("classifier.weight"))
        weights.prediction = {find.norm("layernorm"),
                              find.linear("classifier", d, int(config.classes.size()))};
    return weights;
}

} // namespace

ModelFamily vitFamily() {
    return {{"vit", "dinov2"}, configOf, weightsOf};
}

} // namespace attention
