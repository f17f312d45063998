#pragma once

#include "core/teach/view.h"

namespace attention {

/// A view of `before` as a view of `after`. What is selected, followed or hidden stays with its
/// token, column and head wherever they have moved, and goes if they have gone.
View carriedOver(View view, const Scene &before, const Scene &after);

} // namespace attention
