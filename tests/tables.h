#pragma once

#include "core/io/tables/load_request.h"

namespace attention {

/// The matrix and labels that the contents give as x.
inline Table tableIn(const Contents &contents) {
    return loadsOf({LoadRequest{.source = "table", .contents = contents}}).first().table;
}

inline Table parseTable(const QByteArray &text, const cells::RoleChoice &choice = {}) {
    return tableIn(parseContents(text, choice));
}

inline Table readTable(const TableSource &source) {
    return tableIn(readContents(source));
}

} // namespace attention
