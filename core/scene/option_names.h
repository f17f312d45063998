#pragma once

#include "core/scene/options.h"

#include <QString>

// The words for the options, in scene files and on the command line. Each reader throws an Error
// that lists the choices.
namespace attention {

/// For the kinds that have a name: all but Custom.
QString nameOf(Scale::Kind kind);
QString nameOf(Mask::Kind kind);
QString nameOf(Positions positions);

/// In the order of Axis.
QStringList axisKeys();

Scale scaleNamed(const QString &name);
Mask maskNamed(const QString &name);
Positions positionsNamed(const QString &name);

} // namespace attention
