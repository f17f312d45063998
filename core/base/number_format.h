#pragma once

#include <QStringList>

class QLocale;

namespace attention {

// For programs, the same in every language.

/// Rounds as by hand: halves go away from zero, ignoring binary noise, so 1.3375 gives "1.338".
/// Never "-0.000". From 1e7 up the form is "1.235e8". The minus is ASCII.
QString formatFixed(double value, int decimals);
/// The shortest digits that read back as exactly this value.
QString formatExact(double value);
/// The number that formatFixed shows.
double roundShown(double value, int decimals);
/// Reads a finite number: "−0.5", "1e-3". Throws an Error otherwise.
double parseNumber(const QString &text);

// For people, with their language's decimal mark.

/// As formatFixed with a typographic minus.
QString formatShown(double value, int decimals);
/// As formatShown without trailing zeros: "2.5", "10".
QString formatTrimmed(double value, int decimals);
/// "43%"; "<1%" and ">99%" where rounding would claim nothing or everything.
QString formatPercent(double share);
/// As formatExact, such as for a field to type in.
QString formatTyped(double value);
/// A whole number in groups of digits: "12,288".
QString formatCount(double count);
/// Digits that were written for programs, with the decimal mark in place of their point.
QString withDecimalMark(QString digits);
QChar decimalMark();
/// What stands between two numbers of a list: ", ", or "; " where a comma is the decimal mark.
QString numberSeparator();
/// As parseNumber, and a comma is a decimal mark too, unless it could be separating thousands.
double parseTyped(const QString &text);

/// Part of setLanguage.
void useNumbersOf(const QLocale &language);

} // namespace attention
