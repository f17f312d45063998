#pragma once

#include "ui/render/figures/catalog.h"

namespace attention::figures {

/// The feed-forward step of the followed token, as dots and wires alone.
void drawSmallNetwork(Sheet &sheet, const QRectF &rect);

FigureInfo feedForwardView();

} // namespace attention::figures
