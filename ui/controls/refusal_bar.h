#pragma once

#include "ui/state/document.h"

class QWidget;

namespace attention {

/// Says why an edit was refused in a line over `canvas`, which does not interrupt as a dialog
/// would. If `wanted` is given, only while it is true.
void showRefusals(Document &document, QWidget &canvas, const std::function<bool()> &wanted = {});

} // namespace attention
