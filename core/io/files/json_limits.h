#pragma once

#include <QByteArray>

#include <string_view>

namespace attention {

/// True for the keys of a scene file whose value may be a list of rows.
bool isGridKey(std::string_view key);

/// Throws an Error if a scene's JSON is past a limit. It only counts brackets and commas, so it
/// answers many times sooner than a parser and takes no memory. Bad syntax is left to the parser.
void refusePastLimits(const QByteArray &json);

} // namespace attention
