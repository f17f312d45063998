#pragma once

#include "core/scene/cell.h"

namespace attention {

/// The first of 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8 × a power of ten that reaches `magnitude`; 1 for 0.
double niceCeiling(double magnitude);

/// The travel of the sliders of an input stage: the scene's own range for profiles, else 0 to 1
/// for profiles that fit it, else a round range about zero. It always holds the present values.
Interval sliderRangeOf(const Scene &scene, Stage stage, int head);
/// The same for one cell. A model's stream has a few features that are a thousand times the rest,
/// so there it holds only that cell and most others of its token.
Interval sliderRangeOf(const Scene &scene, const Cell &cell);

/// A range has about a hundred steps, or a thousand fine ones.
double sliderStep(Interval range, bool fine);
/// The step nearest to `value`.
double snapped(double value, Interval range, bool fine);

} // namespace attention
