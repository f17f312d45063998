#pragma once

#include <QStringList>

// Pieces of sentences and error messages that mention users' names.
namespace attention {

/// Between Unicode isolates if it has right-to-left characters, which would otherwise reorder the
/// words and arrows around it. Any other name is returned as it is.
QString isolated(const QString &name);
/// With spaces for control characters, which would break the line or steer a terminal.
QString oneLine(QString text);
/// In double quotes, shortened if long, and on one line.
QString quotedName(const QString &name);
/// "a, b, c", with the language's own comma.
QString joinList(const QStringList &items);
/// "Alex", "Alex and Emma", "Alex, Emma and Daniel", "a, b, c and 4 others".
QString joinNames(const QStringList &names);
/// "name: text", with the language's own colon.
QString labelled(const QString &name, const QString &text);
/// Words or sentences, with a space between two unless their script uses none. Skips empty ones.
QString joinWords(const QStringList &parts);
/// Without the spaces that a pattern has left around a name in such a script: it could not know
/// whether the name would need them.
QString closedUp(QString sentence);
/// True for the letters and marks of Chinese and Japanese, which stand without spaces.
bool isUnspaced(QChar character);
/// The first few of `names`, each as quotedName.
QString quotedList(const QStringList &names);
/// `did you mean "tokens"?` if a choice is close to `typed`, else `the choices are a, b, …`.
QString offerChoices(const QString &typed, const QStringList &choices);

} // namespace attention
