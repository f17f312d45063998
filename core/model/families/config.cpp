#include "core/model/families/config.h"

#include "core/base/limits.h"
#include "core/io/files/json_object.h"
#include "core/model/families/families.h"

#include <cmath>

namespace attention {

ModelConfig ModelConfig::parse(const QByteArray &json) {
    const ConfigFile file(parseJsonObject(json));
    ModelConfig config = familyOf(file.type()).config(file);
    config.type = file.type();
    config.tokenizerClass = file.text("tokenizer_class");
    config.endTokens = file.ids("eos_token_id", config.endTokens);
    file.refuseIfSet("quantization_config");
    file.refuseIfSet("pruned_heads");
    if (config.headWidth == 0 && config.width % config.heads != 0)
        throw Error(trn("%1 features cannot be shared evenly among %n {head|heads}", config.heads)
                        .arg(config.width));
    if (config.headWidth == 0)
        config.headWidth = config.width / config.heads;
    if (config.keyGroups == 0)
        config.keyGroups = config.heads;
    file.require(config.heads % config.keyGroups == 0, "num_key_value_heads");
    file.require(config.ropeBase == 0 || config.headWidth % 2 == 0, "head_dim");
    return config;
}

int ModelConfig::context() const {
    return std::min(positions - firstPosition, limits::tokens);
}

double ModelConfig::divisor(int layer) const {
    return (scalesByWidth ? std::sqrt(headWidth) : 1) * (scalesByLayer ? layer + 1 : 1);
}

kernels::MaskView ModelConfig::window(ModelLayer layer) const {
    kernels::MaskView window;
    if (causal || layer.kind == AttentionKind::Decoder)
        window.after = 0;
    if (const int keys = windows.value(layer.layer); keys > 0)
        window.before = keys - 1;
    return window;
}

int ModelConfig::blockOf(ModelLayer layer) const {
    if (layer.kind == AttentionKind::Encoder)
        return layer.layer;
    return layers + 2 * layer.layer + (layer.kind == AttentionKind::Cross ? 1 : 0);
}

ModelLayer ModelConfig::layerOf(int block) const {
    if (block < layers)
        return {block};
    const int place = block - layers;
    return {place / 2, place % 2 == 0 ? AttentionKind::Decoder : AttentionKind::Cross};
}

} // namespace attention
