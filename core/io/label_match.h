#pragma once

#include "core/io/table.h"

#include <optional>
#include <vector>

// Matching two lists of names. Letter case, spaces at the ends and the encoding of accents do not
// count.
namespace attention {

bool shareAnyName(const QStringList &first, const QStringList &second);

/// For each of `wanted`, its position in `given`. Names may repeat only if the lists agree
/// throughout. Absent if any is missing or cannot be told apart.
std::optional<std::vector<int>> findNames(const QStringList &wanted, const QStringList &given);

/// Why two lists do not pair up: the names that are missing, extra or repeated.
QString describeMismatch(const QStringList &wanted, const QStringList &given);

} // namespace attention
