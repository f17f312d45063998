#pragma once

#include <QJsonObject>

namespace attention {

/// The contents of tokenizer.json as `transformers` uses them: `settings`, the contents of
/// tokenizer_config.json, overrule them. Throws an Error that names a setting it cannot honour.
QJsonObject withTokenizerConfig(QJsonObject file, const QJsonObject &settings);

} // namespace attention
