#pragma once

#include <QStringList>

// The part of LaTeX's vocabulary that formulas take. The program's math font has all of it.
namespace attention::latex {

/// What a command without arguments stands for, by its name: "α" for "alpha". Null if nothing.
QString symbol(const QString &name);
QStringList symbolNames();
/// A word that is set upright, such as "exp".
bool isFunction(const QString &name);
/// A sign that stands between two operands.
bool isOperator(QChar sign);
/// The combining mark of a command such as "hat". Null for any other.
QChar accent(const QString &name);
/// The letters as "mathbf", "mathbb" or "mathcal" sets them. Other characters stay as they are.
QString inAlphabet(const QString &name, const QString &letters);

} // namespace attention::latex
