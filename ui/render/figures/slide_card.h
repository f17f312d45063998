#pragma once

#include "ui/render/draw/sheet.h"

// What a slide shows in place of a figure.
namespace attention {

/// The step's points and its image, side by side or, if narrow, one under the other. The points
/// after the first `shown` keep their room, and are faint if it `previews` them.
void drawCard(Sheet &sheet, const Step &step, int shown, bool previews, QRectF area);

/// A large title over a subtitle, in the middle of `area`.
void drawTitleCard(Sheet &sheet, const QString &title, const QString &subtitle, const QRectF &area);

} // namespace attention
