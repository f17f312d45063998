#pragma once

#include "ui/render/paint/picture.h"

class QPainter;

namespace attention {

struct PaintOptions {
    enum Device {
        Pixels,   ///< edges snap to whole pixels
        Outlines, ///< vectors, with text as paths, for SVG
        Document, ///< vectors, with real text, for PDF and printers
    };
    Device device = Pixels;
    double scale = 1; ///< device units per layout unit
    QPointF offset;   ///< where the picture's corner goes, in device units
    double opacity = 1;
    QRect area; ///< if valid, items that do not touch this part of the device are skipped
};

/// Paints over whatever is there; the background is the caller's.
void paint(QPainter &painter, const Picture &picture, const PaintOptions &options);
void paint(QPainter &painter, const Layer &layer, const PaintOptions &options);

/// Does ahead, on any thread, the slow part of painting the picture in pixels at this scale.
void shadeRasters(const Picture &picture, double scale);

} // namespace attention
