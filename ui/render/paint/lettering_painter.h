#pragma once

#include "ui/render/paint/paint.h"

namespace attention {

/// Paints text from `origin`, in device units, in the way that suits the device.
void paintLettering(QPainter &painter, const Lettering &lettering, QPointF origin,
                    const PaintOptions &options);

} // namespace attention
