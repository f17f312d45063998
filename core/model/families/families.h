#pragma once

#include "core/model/families/config_file.h"
#include "core/model/families/weights.h"

namespace attention {

/// All that sets one family of models apart: the names of its settings and of its tensors.
struct ModelFamily {
    QStringList types; ///< its values of `model_type`
    ModelConfig (*config)(const ConfigFile &);
    /// Throws an Error if a tensor is missing or its shape is not the one that the config implies.
    ModelWeights (*weights)(const Safetensors &, const ModelConfig &);
};

ModelFamily gpt2Family();
ModelFamily bertFamily();
ModelFamily llamaFamily();
ModelFamily t5Family();
ModelFamily vitFamily();

/// Throws an Error that lists the supported types.
ModelFamily familyOf(const QString &type);

} // namespace attention
