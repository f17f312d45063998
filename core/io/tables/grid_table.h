#pragma once

#include "core/io/tables/roles.h"

namespace attention::cells {

/// The kept rows' traits and names, with a note on all that was skipped. Only `isMask` allows true,
/// false and -inf. Throws an Error with the row, column and cause.
Table tableOf(const Roles &roles, bool isMask = false);

} // namespace attention::cells
