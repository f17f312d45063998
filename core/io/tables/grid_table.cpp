#include "core/io/tables/grid_table.h"

#include "core/io/tables/cell_value.h"

namespace attention::cells {
namespace {

bool isDigits(std::string_view text, std::size_t from = 0) {
    return text.find_first_not_of("0123456789", from) == std::string_view::npos;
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

struct Reader {
    const Roles &roles;
    const char separator = roles.grid->separator;
    const std::vector<const Row *> body = roles.rowsThatAre(RowRole::Kept);
    const std::vector<int> traits = roles.columnsThatAre(ColumnRole::Trait);
    const std::vector<int> names = roles.columnsThatAre(ColumnRole::Name);
    const QStringList headings = roles.headings();
    const bool isMatrix = roles.hasEmptyCorner();
    QStringList skippedColumns;
    Table table{.notes = roles.grid->notes};

    Error errorAt(const Row &row, int column, const QString &cause) const {
        return Error(
            tr("row %1, column %2: %3")
                .arg(numbered(row.number, joined(row, names)),
                     numbered(column + 1, headings.value(column)),
                     row[column].empty() ? cause : cause.arg(quotedName(textOf(row[column])))));
    }

    void check() const {
        if (const auto unclear = roles.rowsThatAre(RowRole::Unclear); !unclear.empty())
            throw Error(tr("row %1 counts 0, 1, 2, so it could be column numbers or data; delete "
                           "it, or write its first cell as 0.0 to keep it")
                            .arg(unclear[0]->number));
        if (body.empty() || traits.empty())
            throw Error(body.empty() ? tr("the table has no row of numbers")
                                     : tr("the table has no column of numbers"));
        if (body.size() > limits::tokens || traits.size() > limits::features)
            throw body.size() > limits::tokens ? tooManyRows() : tooManyColumns();
        for (const int column : traits)
            if (!headings.isEmpty() && headings[column].isEmpty())
                throw Error(tr("row %1: column %2 has no heading, but rows below have a cell there")
                                .arg(roles.rowsThatAre(RowRole::Headings)[0]->number)
                                .arg(column + 1));
        // Lines such as "0,5" and "-0,25" are two columns of whole numbers, or one with commas.
        bool allZero = body.size() > 1, longTail = false;
        for (const Row *row : body) {
            const std::string_view whole = (*row)[0], tail = (*row)[1];
            if (row->size() != 2 || !isDigits(row->text, whole.starts_with('-')))
                return;
            allZero &= whole == "0";
            longTail |= whole == "-0" || tail.size() > whole.size() + 2;
        }
        if (separator == ',' && !roles.grid->isSeparatorSure && headings.isEmpty() &&
            (allZero || longTail))
            throw Error(tr("this could be two columns, or one with decimal commas; add a first "
                           "line sep=, for two or sep=; for one"));
    }

    void noteSkipped() {
        QStringList rows;
        for (const Row *row : roles.rowsThatAre(RowRole::Skipped))
            rows << joined(*row, roles.order);
        for (const int column : roles.columnsThatAre(ColumnRole::Skipped))
            if (!headings.value(column).isEmpty())
                skippedColumns << headings[column];
            else if (std::ranges::any_of(body, [&](auto row) { return !(*row)[column].empty(); }))
                skippedColumns << tr("column %1").arg(column + 1);
        if (!rows.isEmpty())
            table.notes << tr("Skipped rows: %1.").arg(quotedList(rows));
        for (const Row *row : roles.rowsThatAre(RowRole::Summary))
            table.notes << tr("Skipped row %1, which sums up the others.")
                               .arg(numbered(row->number, joined(*row, names)));
        if (const QString heading = names.empty() ? QString() : headings.value(names[0]);
            !heading.isEmpty() && !heading.contains("name", Qt::CaseInsensitive))
            table.notes << tr("The names are from %1.").arg(quotedName(heading));
        if (!skippedColumns.isEmpty())
            table.notes << tr("Skipped columns: %1.").arg(quotedList(skippedColumns));
    }

    void readNumbers(bool isMask) {
        table.matrix = Matrix::uninitialized(int(body.size()), int(traits.size()));
        double *next = table.matrix.edit().row(0);
        // "1,234" and "1.234" mean different things in different countries. The table's other
        // numbers may settle them.
        std::optional<std::pair<const Row *, int>> doubt;
        bool commas = false, decimalCommas = false, points = false, percentages = false,
             ratings = false;
        for (const Row *row : body)
            for (const int column : traits) {
                const std::string_view cell = (*row)[column];
                const std::optional<Number> number = readNumber(cell);
                if (!number || (number->isFlag && !isMask))
                    throw errorAt(
                        *row, column,
                        cell.empty()
                            ? tr("the cell is empty; fill it in, or skip its row or column")
                            : tr("%1 is not a finite number"));
                if (separator == ',' && cell.size() > 1 && cell[0] == '0' && isDigits(cell))
                    throw errorAt(*row, column,
                                  tr("%1 looks like the part after a decimal comma; use decimal "
                                     "points, or semicolons between the cells"));
                if (number->mayBeGrouped && !doubt)
                    doubt.emplace(row, column);
                commas |= number->mark == ',';
                decimalCommas |= number->mark == ',' && !number->mayBeGrouped;
                points |= number->mark == '.';
                percentages |= cell.back() == '%';
                ratings |= number->isRating;
                *next++ = number->value;
            }
        // Spreadsheets separate with semicolons where the comma is the decimal mark.
        if (doubt && commas && (points || (!decimalCommas && separator != ';')))
            throw errorAt(*doubt->first, doubt->second,
                          tr("the mark in %1 could be for decimals or for thousands; use one "
                             "decimal mark and no thousands separators"));
        if (commas)
            table.notes << tr("Commas were read as decimal marks.");
        if (percentages)
            table.notes << tr("Percentages were divided by 100.");
        if (ratings)
            table.notes << tr("The words after ratings were skipped.");
    }

    void readLabels() {
        // People leave stray spaces; programs do not.
        const auto tidy = [&](const QString &text) { return isMatrix ? text : text.trimmed(); };
        for (const Row *row : body) {
            QString name = tidy(joined(*row, names));
            if (row == body.back() && name.startsWith('\'') && endsLikeSummary(table.matrix))
                name.remove(0, 1);
            table.rowLabels << (name.isEmpty() ? tr("Person %1").arg(table.rowLabels.size() + 1)
                                               : unguardName(name));
        }
        // Those who answered a form, which has further columns, are not the scene's people.
        if (names.empty() && (isMatrix || skippedColumns.isEmpty()))
            table.rowLabels.clear();
        const QStringList items = roles.headings(true);
        if (items.isEmpty())
            return;
        QStringList &labels = table.columnLabels;
        for (const int column : traits)
            labels << tidy(items[column]);
        if (counts(labels, 0) || counts(labels, 1) || counts(labels, 1, "V")) {
            labels.clear();
            table.notes << tr("The headings only number the columns, and were skipped.");
        }
        std::ranges::transform(labels, labels.begin(), unguardName);
    }
};

} // namespace

Table tableOf(const Roles &roles, bool isMask) {
    Reader reader{roles};
    reader.check();
    reader.noteSkipped();
    reader.readNumbers(isMask);
    reader.readLabels();
    return reader.table;
}

} // namespace attention::cells
