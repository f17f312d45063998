#pragma once

#include "core/io/files/table.h"

#include <optional>
#include <vector>

// Matching two lists of names. Letter case, spaces at the ends and the encoding of accents do not
// count.
namespace attention {

QStringList absentFrom(const QStringList &others, QStringList names);
QStringList repeatedIn(QStringList names);
bool shareAnyName(const QStringList &first, const QStringList &second);

/// The first of `names` that is `name`, or -1.
int indexOfName(const QStringList &names, const QString &name);

/// For each of `wanted`, its position in `given`. Names may repeat only if the lists agree
/// throughout. Absent if any is missing or cannot be told apart.
std::optional<std::vector<int>> findNames(const QStringList &wanted, const QStringList &given);

/// For each of `after`, the entry of `before` that it stands for, or -1. Names that stay pair up
/// first, and then the rest in order.
std::vector<int> counterparts(const QStringList &before, const QStringList &after);

/// Why a table's names do not pair up with those `wanted` by `owner`: which have no partner, and
/// which repeat.
QString describeMismatch(const QStringList &wanted, const QString &owner, const QStringList &given);

} // namespace attention
