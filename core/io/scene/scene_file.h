#pragma once

#include "core/scene/scene.h"

namespace attention {

inline constexpr const char *sceneFormatName = "attention-table-scene";
inline constexpr int sceneFormatVersion = 2;

/// A valid scene from JSON. Throws an Error with the place and cause.
Scene parseScene(const QByteArray &json);
/// JSON that parseScene reads back exactly. Throws an Error if it would be past a limit.
QByteArray serialiseScene(const Scene &scene);
/// A mask's name, or its rows as the file has them.
Mask parseMask(const QString &text);

/// As parseScene and serialiseScene, through a file; errors name it.
Scene readSceneFile(const QString &path);
void writeSceneFile(const QString &path, const Scene &scene);

} // namespace attention
