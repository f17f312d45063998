#pragma once

#include <QImage>

namespace attention {

/// An 8-bit PNG, with alpha if the image has it. Several times faster than QImageWriter, which
/// tries every filter on every row; flat figures need only one.
QByteArray encodePng(const QImage &image);

} // namespace attention
