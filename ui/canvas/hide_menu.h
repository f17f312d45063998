#pragma once

#include "ui/canvas/canvas.h"

namespace attention {

/// Lets the canvas's context menu hide a cell, its row or its stage behind "?", and reveal them.
/// `done` is called after each.
void offerHiding(
    Canvas &canvas, const std::function<void()> &done = [] {});

/// Fills a menu of its own with the same choices, for the selected cell.
void addHideChoices(QMenu &menu, ViewState &view, const std::function<void()> &done);

} // namespace attention
