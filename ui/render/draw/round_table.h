#pragma once

#include "ui/render/draw/sheet.h"

namespace attention {

/// The tokens round a table. A ribbon runs from each speaker (key) to the plate of each listener
/// (query), as wide as the weight, and the plate is cut in the same shares. With `notes`, a few
/// people also have a word on their query and key.
void drawRoundTable(Sheet &sheet, const QRectF &area, bool notes);

} // namespace attention
