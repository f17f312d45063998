#pragma once

#include "core/model/tokenizers/tokenizer.h"

#include <QDir>

namespace attention {

/// From a model's tokenizer.json, and the files of settings beside it. `modelType` and
/// `statedClass` are config.json's. Throws an Error that names the file if it is damaged or not
/// supported.
std::unique_ptr<const Tokenizer> openTokenizer(const QDir &folder, const QString &modelType,
                                               const QString &statedClass);

} // namespace attention
