#pragma once

#include "core/scene/scene.h"

namespace attention {

/// The pieces of the scene's text, and its lesson's, that the program's own fonts cannot draw.
QStringList foreignText(const Scene &scene);

/// Font files for that text: those that draw it here, cut down to what it needs. Text that no font
/// here draws is noted, as in a picture.
QByteArrayList fontSubsets(const QStringList &texts);

} // namespace attention
