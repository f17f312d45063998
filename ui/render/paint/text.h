#pragma once

#include <QFont>
#include <QGlyphRun>
#include <QStringList>

#include <functional>

// Text for figures. Widths scale exactly with size, so a layout is the same on every device, and
// characters appear as typed: no markup and no ligatures. A line runs from left to right whatever
// its first letter. Unicode's isolates (U+2066 to U+2069) keep a name's direction to itself; they
// take no room, and shortening or wrapping leaves them balanced. Usable from any thread.
namespace attention {

enum class Face {
    Regular,
    Bold,
    Digits, ///< Regular, with digits of equal width
    Math,
};

/// Inter, for widgets.
QFont interfaceFont();

double textWidth(const QString &text, Face face, double size);
/// The text, shortened with … if it is wider than `width`.
QString elided(const QString &text, Face face, double size, double width);
/// Lines broken at spaces and hyphens. A word wider than `width` stays whole.
QStringList wrapped(const QString &text, Face face, double size, double width);
QStringList wrapped(const QString &text, const std::function<double(const QString &)> &widthOf,
                    double width);

/// Glyphs from the origin of the baseline, `size` device units high.
QList<QGlyphRun> glyphsOf(const QString &text, Face face, double size);
bool hasGlyphs(const QString &text, Face face);
/// After a font is added, which may have glyphs that were missing.
void forgetShapedText();

} // namespace attention
