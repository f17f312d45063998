#pragma once

#include "core/scene/scene.h"

namespace attention {

/// The built-in scenes in teaching order, starting with "dinner".
QStringList exampleNames();
/// One line on what the example shows.
QString exampleSummary(const QString &name);
/// Throws an Error that lists the names.
Scene loadExample(const QString &name);
/// The name of the example that the scene is, unchanged; empty if it is none.
QString exampleNameOf(const Scene &scene);

} // namespace attention
