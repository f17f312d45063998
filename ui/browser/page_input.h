#pragma once

namespace attention {

class MainWindow;

/// Shares input with the browser: leaves it its own keys, scrolls under a finger, takes dropped
/// files, and presents on the whole screen.
void connectPageInput(MainWindow &window);

} // namespace attention
