#pragma once

#include <QVariant>

class QWidget;

namespace attention {

/// What a screen reader would find in a window, as a flat list for the page to write as HTML. Each
/// entry has an id, a role, a name and a box on the screen. A table has rows of text, the first row
/// and column being headers; a slider has a value.
QVariantList outlineOf(QWidget &window);

/// Presses an entry of the outline, or with a `key` sends it that.
void operate(unsigned id, int key);

} // namespace attention
