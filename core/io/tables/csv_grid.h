#pragma once

#include "core/io/tables/grid.h"

namespace attention::cells {

/// Splits text at the separator that its "sep=" line names, or else at the one that yields the
/// most numbers. Throws an Error for an open quote or a size far past the limits.
Grid splitText(QByteArrayView utf8);

} // namespace attention::cells
