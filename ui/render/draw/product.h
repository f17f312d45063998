#pragma once

#include "ui/render/draw/sheet.h"

namespace attention {

/// Matrix products that share their left operand, as on a blackboard: that operand on the left,
/// each right operand above, and each result where a row of one meets a column of the other.
/// With queries in columns, left and above change places. The results' sentences stand with them.
void drawProducts(Sheet &sheet, const QList<Stage> &results, const QRectF &area);

} // namespace attention
