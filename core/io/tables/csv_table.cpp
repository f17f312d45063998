#include "core/io/tables/csv_table.h"

#include "core/base/limits.h"
#include "core/io/tables/csv_cell.h"
#include "core/io/tables/csv_layout.h"

#include <cmath>

namespace attention {
namespace {

using namespace csv;

struct Place {
    const Row *row = nullptr;
    int column = 0;
};

Error errorAt(const Layout &layout, Place place, const QString &cause) {
    const auto named = [](int number, const QString &name) {
        return QString::number(number) + (name.isEmpty() ? "" : " (" + quotedName(name) + ')');
    };
    const Row &row = *place.row;
    return Error(
        tr("row %1, column %2: %3")
            .arg(named(row.number, layout.nameColumn ? textOf(row[*layout.nameColumn]) : ""),
                 named(place.column + 1, layout.headings.value(place.column)), cause));
}

// "1,234" and "1.234" mean different things in different countries. This settles them from the
// table's other numbers, or refuses.
class DecimalMarks {
public:
    void add(const Number &number, Place place) {
        if (!number.mark)
            return;
        Use &use = number.mark == ',' ? m_comma : m_point;
        use.certain |= !number.mayBeGrouped;
        if (number.mayBeGrouped && !use.doubtful.row)
            use.doubtful = place;
    }

    bool hasCommas() const { return m_comma.certain || m_comma.doubtful.row; }

    void check(const Layout &layout, char separator) const {
        const bool hasPoints = m_point.certain || m_point.doubtful.row;
        // Spreadsheets separate with semicolons where the comma is the decimal mark.
        const bool commaIsDecimal = (m_comma.certain || separator == ';') && !hasPoints;
        const Place place = m_comma.doubtful.row && !commaIsDecimal ? m_comma.doubtful
                            : hasCommas()                           ? m_point.doubtful
                                                                    : Place{};
        if (place.row)
            throw errorAt(layout, place,
                          tr("the mark in %1 could be for decimals or for thousands; use one "
                             "decimal mark and no thousands separators")
                              .arg(quotedName(textOf((*place.row)[place.column]))));
    }

private:
    struct Use {
        bool certain = false;
        Place doubtful;
    };
    Use m_comma, m_point;
};

bool isDigits(std::string_view cell) {
    return !cell.empty() && cell.find_first_not_of("0123456789") == std::string_view::npos;
}

// The "05" of a "0,05" that was split at its decimal comma.
bool looksLikeDecimals(std::string_view cell) {
    return cell.size() > 1 && cell[0] == '0' && isDigits(cell);
}

// Lines such as "0,5" and "-0,25" are two columns of whole numbers, or one with decimal commas.
bool mayBeOneColumn(const Layout &layout) {
    bool allZero = layout.body.size() > 1;
    bool longTail = false;
    for (const Row *row : layout.body) {
        const std::string_view whole = (*row)[0], tail = (*row)[1];
        if (row->size() != 2 || !isDigits(tail) || !isDigits(whole.substr(whole.starts_with('-'))))
            return false;
        allZero &= whole == "0";
        longTail |= whole == "-0" || tail.size() > whole.size() + 2;
    }
    return layout.headings.isEmpty() && (allZero || longTail);
}

void readNumbers(const Layout &layout, char separator, Table &table) {
    table.matrix = Matrix::uninitialized(int(layout.body.size()), int(layout.numberColumns.size()));
    double *next = table.matrix.edit().row(0);
    DecimalMarks marks;
    bool percentages = false;
    for (const Row *row : layout.body)
        for (const int column : layout.numberColumns) {
            const std::string_view cell = (*row)[column];
            const auto number = readNumber(cell);
            if (!number)
                throw errorAt(layout, {row, column},
                              cell.empty()
                                  ? tr("the cell is empty")
                                  : tr("%1 is not a finite number").arg(quotedName(textOf(cell))));
            if (separator == ',' && looksLikeDecimals(cell))
                throw errorAt(layout, {row, column},
                              tr("%1 looks like the part after a decimal comma; use decimal "
                                 "points, or semicolons between the cells")
                                  .arg(quotedName(textOf(cell))));
            marks.add(*number, {row, column});
            percentages |= cell.back() == '%';
            *next++ = number->value;
        }
    marks.check(layout, separator);
    if (marks.hasCommas())
        table.notes << tr("Commas were read as decimal marks.");
    if (percentages)
        table.notes << tr("Percentages were divided by 100.");
}

// True if `last` holds the sums or the means of the rows above it, to the digits it shows.
bool summarises(const Layout &layout, const Matrix &matrix, int last) {
    for (const int divisor : {1, last}) {
        bool agrees = true;
        for (int column = 0; column < matrix.columns() && agrees; ++column) {
            double sum = 0;
            for (int row = 0; row < last; ++row)
                sum += matrix(row, column);
            const std::string_view cell = (*layout.body[last])[layout.numberColumns[column]];
            const std::size_t mark = cell.find_first_of(".,");
            const int decimals = mark < cell.size() ? int(cell.size() - mark - 1) : 0;
            agrees = std::abs(sum / divisor - matrix(last, column)) <=
                     std::pow(10.0, -std::min(decimals, 9));
        }
        if (agrees)
            return true;
    }
    return false;
}

// A last row is a token unless both its name and its numbers say that it is a summary.
void dropSummaryRow(const Layout &layout, Table &table) {
    const int last = table.matrix.rows() - 1;
    const QString name = textOf((*layout.body[last])[*layout.nameColumn]);
    if (last < 2 || !isSummaryName(name) || !summarises(layout, table.matrix, last))
        return;
    table.matrix = Matrix::generate(last, table.matrix.columns(), table.matrix);
    table.rowLabels.removeLast();
    table.notes << tr("Skipped the row %1, which sums up the others.").arg(quotedName(name));
}

} // namespace

Table parseCsvTable(QByteArrayView text) {
    if (!text.isValidUtf8() || text.contains('\0'))
        throw Error(tr("this is not a table in UTF-8 text; save as CSV UTF-8, or paste"));
    constexpr QByteArrayView byteOrderMark("\xEF\xBB\xBF");
    const Grid grid =
        splitGrid(text.sliced(text.startsWith(byteOrderMark) ? byteOrderMark.size() : 0));
    const Layout layout = findLayout(grid);
    if (layout.body.size() > limits::tokens)
        throw tooManyRows();
    if (layout.numberColumns.size() > limits::features)
        throw tooManyColumns();

    if (grid.isSeparatorInferred && grid.separator == ',' && mayBeOneColumn(layout))
        throw Error(tr("this could be two columns, or one with decimal commas; add a first line "
                       "sep=, for two or sep=; for one"));

    Table table{.notes = layout.notes};
    readNumbers(layout, grid.separator, table);
    if (layout.nameColumn) {
        for (const Row *row : layout.body)
            table.rowLabels << unguardName(textOf((*row)[*layout.nameColumn]));
        dropSummaryRow(layout, table);
    }
    if (!layout.headings.isEmpty())
        for (const int column : layout.numberColumns)
            table.columnLabels << unguardName(layout.headings[column]);
    return table;
}

} // namespace attention
