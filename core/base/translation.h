#pragma once

#include <QString>

class QTranslator;

// All of the program's text is in one context, whichever tr() a call reaches: this one or a
// QObject's. docs/translating.md has the rules.
namespace attention {

/// `sense` tells apart two meanings of the same English text.
QString tr(const char *text, const char *sense = nullptr);
/// For text that depends on a count, which replaces %n. English forms: "%n {row|rows}".
QString trn(const char *text, qint64 count);

/// Translates with `catalogue` from now on, even before there is an application object. Call it
/// once, before any thread starts. The catalogue must last as long as the program.
void useCatalogue(const QTranslator &catalogue);

} // namespace attention
