#pragma once

#include "core/teach/frame.h"

#include <QPoint>

// In the sentence and the image, the query is picked first and the key second. Between the two the
// view follows the query; after them it has the pair's weight selected.
namespace attention {

/// `cell` is a row of the weights for a query, one weight for a pair, or all of them for neither.
void pick(View &view, const Cell &cell);

/// What an arrow key picks: the next query; or, once there is a pair, the next pair.
Cell pickAfterStep(const Frame &frame, QPoint step);
/// The query on show with the key that it weighs most, or with the first while that is hidden.
Cell strongestPair(const Frame &frame);

} // namespace attention
