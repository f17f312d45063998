#pragma once

#include "core/io/tables/table_load.h"

namespace attention {

/// 1 where a query may attend and 0 where not, with a note on how the table was read. It is of 0
/// and 1, or is added to the scores. Throws an Error naming an entry that fits neither.
Table allowedBy(Table table, bool trueHides);

/// Makes such a table the scene's mask. A single row stands for every query. Throws an Error if it
/// does not fit the tokens.
LoadReport placeMask(const TableLoad &load, Scene &scene);

/// A sentence on the keys that the mask hides from every query; empty if there are none.
QString unseenKeysNote(const Scene &scene);

} // namespace attention
