#pragma once

#include "core/model/tokenizers/tokenizer_file.h"

namespace attention {

/// Changes tokenizer.json as `transformers` does: `settings`, the contents of
/// tokenizer_config.json, overrule it. `modelType` is config.json's. Throws an Error that names a
/// setting it cannot honour.
void applyTokenizerConfig(TokenizerFile &file, QJsonObject settings, const QString &modelType);

} // namespace attention
