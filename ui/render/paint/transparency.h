#pragma once

#include "ui/render/paint/picture.h"

namespace attention {

/// Takes out what only looks right on the theme's own background: the panel behind the arithmetic,
/// and halos and veils where they reach beyond cells. What such a veil covered fades instead.
void removeBackdrop(Picture &picture, const Theme &theme);

} // namespace attention
