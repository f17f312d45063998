#pragma once

#include "core/io/arrays/array.h"
#include "core/io/arrays/zip_archive.h"

namespace attention {

/// One array as numpy.save writes it. The header is checked before the numbers are asked for.
/// Throws an Error with the cause.
Array parseNpy(const ByteSource &next);
Array parseNpy(QByteArrayView bytes);
/// The same for an array of text, such as tokens.
QStringList parseNpyStrings(const ByteSource &next);

} // namespace attention
