#pragma once

#include "core/graph/single_rows.h"
#include "ui/render/draw/sheet.h"

// What the two views of the cache have on show.
namespace attention::figures {

inline constexpr int arrivals = 3, mostCachedColumns = 8;

/// The motion ends with the followed token, or the last. A selection must not move it.
inline int lastArrival(const Sheet &sheet) {
    const int last = sheet.scene.queryCount() - 1;
    return std::max(sheet.frame.view().follow.value_or(last), std::min(arrivals - 1, last));
}

inline Span endingAt(int last, int count) {
    return {std::max(0, last + 1 - count), std::min(count, last + 1)};
}

inline Span keysUpTo(const Sheet &sheet, int query, int count) {
    return endingAt(keysKept(sheet.scene, query).end() - 1, count);
}

inline Span firstColumns(const Sheet &sheet, Stage stage, int head) {
    return {0, std::min(shapeOf(sheet.scene, stage, head).columns, mostCachedColumns)};
}

/// Looking at a few is enough for any mask but a custom one.
inline bool anyLooksAhead(const Scene &scene) {
    const int count = scene.options.mask.kind == Mask::Custom ? scene.queryCount() : 1;
    return std::ranges::any_of(indicesOf({0, count}),
                               [&](int query) { return looksAhead(scene, query); });
}

} // namespace attention::figures
