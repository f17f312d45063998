#pragma once

#include <QByteArrayView>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace attention::csv {

/// A row with something in it.
struct Row {
    int number = 0;                  ///< from 1, counting empty rows, as a spreadsheet would
    int fields = 0;                  ///< its cells, with the empty ones at its end
    bool isComment = false;          ///< began with "# ", which is taken off
    std::string text;                ///< the cells, end to end
    std::vector<std::uint32_t> ends; ///< where each stops, up to the last that is not empty

    int size() const { return int(ends.size()); }
    /// Empty past the end.
    std::string_view operator[](int column) const {
        if (column >= size())
            return {};
        const std::uint32_t start = column == 0 ? 0 : ends[column - 1];
        return {text.data() + start, ends[column] - start};
    }
};

/// Text split into cells, before any of them has a meaning.
struct Grid {
    char separator = ','; ///< a space stands for any run of spaces
    bool isSeparatorInferred = true;
    std::vector<Row> rows;
};

/// Splits UTF-8 text at the separator that its "sep=" line names, or else at the one that yields
/// the most numbers. Throws an Error for an open quote or a size far past the limits.
Grid splitGrid(QByteArrayView text);

} // namespace attention::csv
