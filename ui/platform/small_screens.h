#pragma once

class QDialog;
class QWidget;

namespace attention {

/// Whether the main pointer is a finger. Only a browser says so.
bool usesFingers();
/// Whether a window is as narrow as a phone's.
bool isNarrow(const QWidget &window);

/// Leaves a dialog alone if it fits. Otherwise its columns go one below the other, and it fills the
/// screen and scrolls, with its buttons always in sight.
void fitToScreen(QDialog &dialog);

} // namespace attention
