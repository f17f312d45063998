#include "core/io/tables/grid_table.h"

#include "core/io/tables/cell_value.h"

namespace attention::cells {
namespace {

bool isDigits(std::string_view cell) {
    return !cell.empty() && cell.find_first_not_of("0123456789") == std::string_view::npos;
}

QString joined(const Row &row, const std::vector<int> &columns) {
    QStringList cells;
    for (const int column : columns)
        if (!row[column].empty())
            cells << textOf(row[column]);
    return cells.join(' ');
}

QString numbered(int number, const QString &name) {
    return QString::number(number) + (name.isEmpty() ? "" : " (" + quotedName(name) + ')');
}

class Reader {
public:
    Reader(const Roles &roles, bool isMask) : m_roles(roles) {
        check();
        table.notes = roles.grid->notes;
        noteSkipped();
        readNumbers(isMask);
        readLabels();
    }

    Table table;

private:
    Error errorAt(const Row &row, int column, const QString &cause) const {
        return Error(
            tr("row %1, column %2: %3")
                .arg(numbered(row.number, joined(row, m_names)),
                     numbered(column + 1, m_headings.value(column)),
                     row[column].empty() ? cause : cause.arg(quotedName(textOf(row[column])))));
    }

    void check() const {
        if (const auto unclear = m_roles.rowsThatAre(RowRole::Unclear); !unclear.empty())
            throw Error(tr("row %1 counts 0, 1, 2, so it could be column numbers or data; delete "
                           "it, or write its first cell as 0.0 to keep it")
                            .arg(unclear[0]->number));
        if (m_body.empty() || m_traits.empty())
            throw Error(m_body.empty() ? tr("the table has no row of numbers")
                                       : tr("the table has no column of numbers"));
        if (m_body.size() > limits::tokens || m_traits.size() > limits::features)
            throw m_body.size() > limits::tokens ? tooManyRows() : tooManyColumns();
        for (const int column : m_traits)
            if (!m_headings.isEmpty() && m_headings[column].isEmpty())
                throw Error(tr("row %1: column %2 has no heading, but rows below have a cell there")
                                .arg(m_roles.rowsThatAre(RowRole::Headings)[0]->number)
                                .arg(column + 1));
        // Lines such as "0,5" and "-0,25" are two columns of whole numbers, or one with commas.
        bool allZero = m_body.size() > 1, longTail = false;
        for (const Row *row : m_body) {
            const std::string_view whole = (*row)[0], tail = (*row)[1];
            if (row->size() != 2 || !isDigits(tail) ||
                !isDigits(whole.substr(whole.starts_with('-'))))
                return;
            allZero &= whole == "0";
            longTail |= whole == "-0" || tail.size() > whole.size() + 2;
        }
        if (m_separator == ',' && !m_roles.grid->isSeparatorSure && m_headings.isEmpty() &&
            (allZero || longTail))
            throw Error(
                tr("this could be two columns, or one with decimal commas; add a first line "
                   "sep=, for two or sep=; for one"));
    }

    void noteSkipped() {
        QStringList rows, columns;
        for (const Row *row : m_roles.rowsThatAre(RowRole::Skipped))
            rows << joined(*row, m_roles.order);
        for (const int column : m_roles.columnsThatAre(ColumnRole::Skipped)) {
            const auto filled = std::ranges::find_if(
                m_body, [&](const Row *row) { return !(*row)[column].empty(); });
            m_isForm |= filled == m_body.end() ? !m_headings.value(column).isEmpty()
                                               : !readNumber((**filled)[column]);
            if (const QString heading = m_headings.value(column);
                !heading.isEmpty() || filled != m_body.end())
                columns << (heading.isEmpty() ? tr("column %1").arg(column + 1) : heading);
        }
        if (!rows.isEmpty())
            table.notes << tr("Skipped rows: %1.").arg(quotedList(rows));
        for (const Row *row : m_roles.rowsThatAre(RowRole::Summary))
            table.notes << tr("Skipped row %1, which sums up the others.")
                               .arg(numbered(row->number, joined(*row, m_names)));
        if (const QString heading = m_names.empty() ? QString() : m_headings.value(m_names[0]);
            !heading.isEmpty() && !heading.contains("name", Qt::CaseInsensitive))
            table.notes << tr("The names are from %1.").arg(quotedName(heading));
        if (!columns.isEmpty())
            table.notes << tr("Skipped columns: %1.").arg(quotedList(columns));
    }

    void readNumbers(bool isMask) {
        table.matrix = Matrix::uninitialized(int(m_body.size()), int(m_traits.size()));
        double *next = table.matrix.edit().row(0);
        // "1,234" and "1.234" mean different things in different countries. The table's other
        // numbers may settle them.
        struct Use {
            bool isSeen = false, isDecimal = false;
            std::pair<const Row *, int> doubtful;
        } comma, point;
        bool percentages = false, ratings = false;
        for (const Row *row : m_body)
            for (const int column : m_traits) {
                const std::string_view cell = (*row)[column];
                std::optional<Number> number = readNumber(cell);
                if (!number && isMask && readFlag(cell))
                    number = {*readFlag(cell)};
                if (!number)
                    throw errorAt(*row, column,
                                  cell.empty() ? tr("the cell is empty")
                                               : tr("%1 is not a finite number"));
                if (m_separator == ',' && cell.size() > 1 && cell[0] == '0' && isDigits(cell))
                    throw errorAt(*row, column,
                                  tr("%1 looks like the part after a decimal comma; use decimal "
                                     "points, or semicolons between the cells"));
                if (Use &use = number->mark == ',' ? comma : point; number->mark)
                    use = {true, use.isDecimal || !number->mayBeGrouped,
                           number->mayBeGrouped && !use.doubtful.first ? std::pair(row, column)
                                                                       : use.doubtful};
                percentages |= cell.back() == '%';
                ratings |= number->isRating;
                *next++ = number->value;
            }
        // Spreadsheets separate with semicolons where the comma is the decimal mark.
        const bool commaIsDecimal = (comma.isDecimal || m_separator == ';') && !point.isSeen;
        const auto [row, column] =
            comma.doubtful.first && !commaIsDecimal ? comma.doubtful : point.doubtful;
        if (comma.isSeen && row)
            throw errorAt(*row, column,
                          tr("the mark in %1 could be for decimals or for thousands; use one "
                             "decimal mark and no thousands separators"));
        if (comma.isSeen)
            table.notes << tr("Commas were read as decimal marks.");
        if (percentages)
            table.notes << tr("Percentages were divided by 100.");
        if (ratings)
            table.notes << tr("The words after ratings were skipped.");
    }

    void readLabels() {
        const bool isExact =
            m_roles.hasEmptyCorner(); // People leave stray spaces; programs do not.
        for (const Row *row : m_body) {
            QString name = isExact ? joined(*row, m_names) : joined(*row, m_names).trimmed();
            if (row == m_body.back() && name.startsWith('\'') && endsLikeSummary(table.matrix))
                name.remove(0, 1);
            table.rowLabels << (name.isEmpty() ? tr("Person %1").arg(table.rowLabels.size() + 1)
                                               : unguardName(name));
        }
        if (m_names.empty() && !m_isForm) // Those who answered a form are not the scene's people.
            table.rowLabels.clear();
        const QStringList items = m_roles.headings(true);
        if (items.isEmpty())
            return;
        QStringList labels;
        for (const int column : m_traits) {
            labels << items[column];
            table.columnLabels << unguardName(isExact ? items[column] : items[column].trimmed());
        }
        if (counts(labels, 0) || counts(labels, 1) || counts(labels, 1, "V")) {
            table.columnLabels.clear();
            table.notes << tr("The headings only number the columns, and were skipped.");
        }
    }

    const Roles &m_roles;
    const char m_separator = m_roles.grid->separator;
    const std::vector<const Row *> m_body = m_roles.rowsThatAre(RowRole::Kept);
    const std::vector<int> m_traits = m_roles.columnsThatAre(ColumnRole::Trait);
    const std::vector<int> m_names = m_roles.columnsThatAre(ColumnRole::Name);
    const QStringList m_headings = m_roles.headings();
    bool m_isForm = false;
};

} // namespace

Table tableOf(const Roles &roles, bool isMask) {
    return Reader(roles, isMask).table;
}

} // namespace attention::cells
