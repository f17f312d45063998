#pragma once

#include "core/io/files/table.h"

namespace attention {

/// Reads CSV, TSV or space-separated UTF-8 text, from a file or the clipboard, by the rules in
/// docs/importing.md. Throws an Error with the row, column and cause.
Table parseCsvTable(QByteArrayView text);

} // namespace attention
