#pragma once

#include "core/base/limits.h"
#include "core/io/files/table.h"

#include <string_view>
#include <vector>

namespace attention::cells {

inline constexpr int margin = 256; ///< room past the limits, for rows and columns to be skipped

inline Error cellTooLong(int row) {
    return Error(
        tr("row %1: a cell is longer than the limit of %2 MB, or a quotation mark is never closed")
            .arg(row)
            .arg(limits::textBytes >> 20));
}

/// A row with something in it.
struct Row {
    int number = 0;                  ///< from 1, counting empty rows, as a spreadsheet would
    int fields = 0;                  ///< its cells, with the empty ones at its end
    bool isRemark = false;           ///< began with "# ", which is taken off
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
    /// Throws an Error for too long a cell, or far past the limit of columns.
    void append(std::string_view cell) {
        ++fields;
        if (cell.empty())
            return;
        if (fields > limits::features + margin)
            throw tooManyColumns();
        if (std::ssize(cell) > limits::textBytes)
            throw cellTooLong(number);
        ends.resize(fields - 1, std::uint32_t(text.size()));
        ends.push_back(std::uint32_t(text.append(cell).size()));
    }
};

/// The cells of a text or a sheet, before any of them has a meaning.
struct Grid {
    std::vector<Row> rows;
    char separator = '\t';        ///< a space stands for any run of spaces
    bool isSeparatorSure = true;  ///< false if it was inferred
    bool startsWithWords = false; ///< as word vectors do, whatever the words look like
    QStringList notes;

    /// Leaves out an empty row. Throws an Error far past the limit.
    void append(const Row &row) {
        if (rows.size() >= limits::tokens + margin)
            throw tooManyRows();
        if (row.size() > 0)
            rows.push_back(row);
    }
};

} // namespace attention::cells
