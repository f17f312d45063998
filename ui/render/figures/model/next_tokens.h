#pragma once

#include "ui/render/draw/sheet.h"

namespace attention::figures {

/// False if the scene was edited, and no model runs to follow that.
bool predictionHolds(const Sheet &sheet);
/// Each likely token's chance of being drawn. Empty unless a setting acts on the model's own.
std::vector<double> sampledChances(const Sheet &sheet);

/// The size of the text in a panel of a prediction.
double panelTextSize(const Sheet &sheet, const QRectF &area);
/// Takes its room from the top of `area`, and returns what is left of that strip.
QRectF drawPanelTitle(Sheet &sheet, const QString &title, QRectF &area, double textSize);

/// The likeliest next tokens as bars, as the sampling leaves them, with the controls for writing
/// that can work. For a picture, its likeliest classes.
void drawNextTokens(Sheet &sheet, QRectF area);

} // namespace attention::figures
