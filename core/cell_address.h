#pragma once

#include "core/cell.h"

namespace attention {

/// Reads "weights[Emma,Alex]" or "x[#2,#1]". A suffix "@2" names another head than `head`.
/// Throws an Error that names the cause and offers the choices.
Cell parseCell(const Scene &scene, const QString &address, int head);
/// As parseCell, and also "weights", "weights[Emma,*]" and "weights[*,Alex]".
Cell parseRegion(const Scene &scene, const QString &address, int head);
/// Reads one label or #position on an axis.
int parseIndex(const Scene &scene, Axis axis, int head, const QString &text);

/// Text that parseRegion reads back, given the same `head`: labels where they are unambiguous.
QString formatCell(const Scene &scene, const Cell &cell, int head);
QString formatIndex(const Scene &scene, Axis axis, int head, int index);

} // namespace attention
