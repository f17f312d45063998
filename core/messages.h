#pragma once

#include <QStringList>

// Pieces of error messages that mention users' names.
namespace attention {

/// In double quotes, shortened if long, and on one line.
QString quotedName(const QString &name);
/// `did you mean "tokens"?` if a choice is close to `typed`, else `the choices are a, b, …`.
QString offerChoices(const QString &typed, const QStringList &choices);

} // namespace attention
