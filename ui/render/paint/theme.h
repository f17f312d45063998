#pragma once

#include "core/kernels/shade.h"
#include "core/scene/stage.h"

#include <QColor>

namespace attention {

/// A role's colour ramp, indexed by kernels::paletteRank, and a legible text colour for each step.
struct Palette {
    std::array<QRgb, kernels::paletteSize> fills;
    std::array<QRgb, kernels::paletteSize> inks;
    QRgb hatch; ///< the lines over masked cells
};

struct Theme {
    enum Kind { Light, Dark, Print };
    static const Theme &of(Kind kind);

    Kind kind;
    QRgb background, panel, rule, ink, muted, accent;
    QRgb masked, hatch;
    std::array<QRgb, 6> roleInks;  ///< for text and lines, by Role
    std::array<QRgb, 6> roleFills; ///< the strong end of each ramp
    std::array<QRgb, 8> people;

    QRgb colour(Role role) const { return roleInks[std::size_t(role)]; }
    QRgb person(int index) const { return people[index % people.size()]; }
    /// `diverging` is for a scale that has negative values on it.
    const Palette &palette(Role role, bool diverging = false) const;
    /// Ink or background colour if either reaches a contrast of 4.5 on `fill`; else black or white.
    QRgb inkOn(QRgb fill) const;
};

/// `from` moved a share of the way to `to`.
QRgb mix(QRgb from, QRgb to, double share);
QRgb withAlpha(QRgb colour, double opacity);
/// The WCAG contrast ratio, from 1 to 21.
double contrast(QRgb first, QRgb second);

} // namespace attention
