#pragma once

#include "ui/canvas/canvas.h"

namespace attention {

/// Lets the canvas's context menu hide a cell, its row or its stage behind "?", and reveal them.
void offerHiding(Canvas &canvas);

} // namespace attention
