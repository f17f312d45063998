#pragma once

#include "core/lesson/challenge.h"
#include "ui/render/figures/slide.h"

namespace attention {

/// How near the frame is to solving its challenge, in a sentence.
QString nearness(const PosedChallenge &challenge, const Frame &frame, std::optional<double> count);

/// Draws that, each target beside its present value, and any hint, and takes their room from
/// `area`.
void drawChallenge(Sheet &sheet, const PosedChallenge &challenge, const Slide &slide, QRectF &area);

} // namespace attention
