#pragma once

#include <QString>

// All of the program's text is in one context, whichever tr() a call reaches: this one or a
// QObject's. languages.h chooses the language, and docs/translating.md has the rules.
namespace attention {

/// `sense` tells apart two meanings of the same English text.
QString tr(const char *text, const char *sense = nullptr);
/// For text that depends on a count, which replaces %n. English forms: "%n {row|rows}".
QString trn(const char *text, qint64 count);

} // namespace attention
