#pragma once

#include "ui/canvas/canvas.h"

namespace attention {

/// Lets the canvas's context menu hide a cell, its row or its stage behind "?", and reveal them.
/// `done` is called after each.
void offerHiding(
    Canvas &canvas, const std::function<void()> &done = [] {});

} // namespace attention
