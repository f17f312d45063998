#pragma once

#include "core/scene.h"

namespace attention {

/// A valid scene from JSON. Throws an Error with the place and cause.
Scene parseScene(const QByteArray &json);
/// JSON that parseScene reads back exactly.
QByteArray serialiseScene(const Scene &scene);

/// As above, through a file; errors name it.
Scene readSceneFile(const QString &path);
void writeSceneFile(const QString &path, const Scene &scene);

} // namespace attention
