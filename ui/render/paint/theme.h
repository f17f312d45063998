#pragma once

#include "core/kernels/shade.h"
#include "core/scene/stage.h"

#include <QColor>

namespace attention {

/// A role's colour ramp, indexed by kernels::paletteRank.
struct Palette {
    struct Numbered {
        QRgb fill, ink;
    };

    std::array<QRgb, kernels::paletteSize> fills;
    std::array<Numbered, kernels::paletteSize> underSmallText, underLargeText;
    QRgb hatch; ///< the lines over masked cells

    /// A step with digits on it. Where the ink that reads best has too little contrast, the fill
    /// is that of the nearest step where it has enough.
    Numbered numbered(int rank, bool large) const {
        return (large ? underLargeText : underSmallText)[rank];
    }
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
    /// Of the inks with enough contrast on `fill`, 4.5 or for large text 3, the one that reads
    /// best.
    QRgb inkOn(QRgb fill, bool large = false) const;
};

/// `from` moved a share of the way to `to`.
QRgb mix(QRgb from, QRgb to, double share);
QRgb withAlpha(QRgb colour, double opacity);
/// The WCAG contrast ratio, from 1 to 21.
double contrast(QRgb first, QRgb second);
/// How well text reads, from 0 to about 108: the size of APCA's lightness contrast (0.0.98G).
double readability(QRgb text, QRgb background);

} // namespace attention
