#pragma once

#include <QStringList>

// Pieces of error messages that mention users' names.
namespace attention {

/// With spaces for control characters, which would break the line or steer a terminal.
QString oneLine(QString text);
/// In double quotes, shortened if long, and on one line.
QString quotedName(const QString &name);
/// The first few of `names`, each as quotedName.
QString quotedList(const QStringList &names);
/// `did you mean "tokens"?` if a choice is close to `typed`, else `the choices are a, b, …`.
QString offerChoices(const QString &typed, const QStringList &choices);

} // namespace attention
