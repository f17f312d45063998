#pragma once

#include "core/io/tables/grid.h"

namespace attention::cells {

/// Splits a file's text at the separator that its "sep=" line names, or else at the one that yields
/// the most numbers. Throws an Error for what is no text, an open quote or a size far past the
/// limits.
Grid splitText(const QByteArray &file);

} // namespace attention::cells
