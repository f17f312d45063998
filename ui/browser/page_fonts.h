#pragma once

#include "core/scene/scene.h"

#include <QByteArrayList>

class QWidget;

// A browser lends the program no fonts. A shared page carries those that its scene needs, and a
// site has a folder of them.
namespace attention {

void addFonts(const QByteArrayList &files);
/// Asks the site for fonts for whatever the scene's text still lacks, and says so if it has none.
void fetchFontsFor(const Scene &scene, QWidget &window);

} // namespace attention
