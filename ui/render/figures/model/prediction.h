#pragma once

#include "ui/render/draw/sheet.h"

// What the whole model makes of its input: the next token, the KV cache and each layer's guess.
namespace attention::figures {

/// The width of as many panels as fit in `widest`; 0 if there are none to show.
double predictionWidth(const Sheet &sheet, double widest);
/// The least height that they are of use in.
double predictionHeight(const Sheet &sheet);
void drawPrediction(Sheet &sheet, const QRectF &area);

} // namespace attention::figures
