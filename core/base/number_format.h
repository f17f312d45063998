#pragma once

#include <QString>

namespace attention {

/// Rounds as by hand: halves go away from zero, ignoring binary noise, so 1.3375 gives "1.338".
/// Never "-0.000". From 1e7 up the form is "1.235e8". The minus is ASCII.
QString formatFixed(double value, int decimals);
/// As formatFixed with a typographic minus, for the screen.
QString formatShown(double value, int decimals);
/// As formatShown without trailing zeros: "2.5", "10".
QString formatTrimmed(double value, int decimals);
/// "43%"; "<1%" and ">99%" where rounding would claim nothing or everything.
QString formatPercent(double share);
/// The shortest digits that read back as exactly this value.
QString formatExact(double value);
/// The number that formatFixed shows.
double roundShown(double value, int decimals);

/// Reads a finite number as typed: "−0.5", "1e-3". Throws an Error otherwise.
double parseNumber(const QString &text);

} // namespace attention
