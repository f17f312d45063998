#pragma once

#include "core/io/files/table.h"

#include <functional>

namespace attention {

/// Gives the next `count` bytes, or fewer at the end. They need last only until the next call.
using ByteSource = std::function<QByteArrayView(qint64 count)>;

/// One array as numpy.save writes it. The header is checked before the numbers are asked for.
/// Throws an Error with the cause.
Table parseNpy(const ByteSource &next);
Table parseNpy(QByteArrayView bytes);

} // namespace attention
