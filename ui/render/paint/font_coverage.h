#pragma once

#include <QStringList>

// Tells the user, once for each script, of letters that no installed font has. Usable from any
// thread.
namespace attention {

/// Called with text in which a box was drawn for some character.
void noteMissingGlyphs(const QString &text);
/// A sentence for each script that was found missing since the last call, and never before.
QStringList takeMissingFontNotes();
/// For a browser, where no font can be installed.
void muteMissingFontNotes();

/// Drops the warning that Qt prints for every font it tries in vain on its way to a script's.
void quietFontSearch();

} // namespace attention
