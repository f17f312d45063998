#pragma once

#include <QString>

#include <optional>
#include <string_view>

// What one cell of a table means. The reader and the writer share it, so that what is written as a
// name is read as one.
namespace attention::cells {

enum class Kind {
    Empty,
    Number, ///< or a flag
    Broken, ///< stands where a number was meant to: "NaN", "#DIV/0!", "1.234.567"
    Stamp,  ///< what a form adds to an answer: a date, a time or an e-mail address
    Text,
};

struct Number {
    double value = 0;
    char mark = 0;             ///< the decimal mark: '.', ',' or none
    bool mayBeGrouped = false; ///< the mark could also separate thousands, as in "1,234"
    bool isRating = false;     ///< words follow it, as in "5 - Very much"
    bool isFlag = false;       ///< true, false or -inf, which only a mask may hold
};

/// A flag, or a finite number in any script with either decimal mark, a percent sign or words.
std::optional<Number> readNumber(std::string_view cell);
Kind kindOf(std::string_view cell);
QString textOf(std::string_view cell);
/// True for "Total", "Average" and the like.
bool isSummaryName(const QString &name);

/// The name, behind an apostrophe if a spreadsheet or the reader would take it for something else.
QString guardName(const QString &name);
/// Undoes guardName. Any other apostrophe is part of the name, as in the token "'s".
QString unguardName(const QString &cell);

} // namespace attention::cells
