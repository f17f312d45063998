#pragma once

#include "core/model/families/config.h"

#include <QMap>

namespace attention {

/// The prose in which a model's layer differs from any scene; keys as in wording.h.
QMap<QString, QString> layerStory(const ModelConfig &config, ModelLayer layer);

} // namespace attention
