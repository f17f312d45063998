#pragma once

#include <QString>

#include <optional>
#include <string_view>

// What one cell of a text table means. The reader and the writer share it, so that what is written
// as a name is read as one.
namespace attention::csv {

enum class CellKind {
    Empty,
    Number,
    Broken, ///< stands where a number was meant to: "NaN", "#DIV/0!", "0.5.1"
    Text,
};

struct Number {
    double value = 0;
    char mark = 0;             ///< the decimal mark: '.', ',' or none
    bool mayBeGrouped = false; ///< the mark could also separate thousands, as in "1,234"
};

/// A finite number with either decimal mark, a typographic minus or a percent sign.
std::optional<Number> readNumber(std::string_view cell);
CellKind kindOf(std::string_view cell);
QString textOf(std::string_view cell);
/// True for "Total", "Average" and the like.
bool isSummaryName(const QString &name);

/// The name, behind an apostrophe if a spreadsheet or the reader would take it for something else.
QString guardName(const QString &name);
/// Undoes guardName. Any other apostrophe is part of the name, as in the token "'s".
QString unguardName(const QString &cell);

} // namespace attention::csv
