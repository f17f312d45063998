#pragma once

#include "core/scene/scene.h"

// A scene as letters that an address can hold: base64url of gzip of its file.
namespace attention {

QByteArray packWholeScene(const Scene &scene);
/// Throws an Error if it is damaged, or would unpack to more than `mostBytes`.
Scene unpackScene(const QByteArray &packed, qint64 mostBytes);

} // namespace attention
