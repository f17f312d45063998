#include "core/io/tables/csv_layout.h"

#include "core/io/files/table.h"
#include "core/io/tables/csv_cell.h"

#include <QRegularExpression>

#include <map>

namespace attention::csv {
namespace {

// What a column holds is judged from this many rows. A cell further down that does not agree is
// still found when the numbers are read.
constexpr std::size_t sampleRows = 24;

using Rows = std::vector<const Row *>;

struct Tally {
    int numbers = 0;
    int fractions = 0; ///< those of the numbers that have a decimal mark
    int broken = 0;
    int texts = 0;

    int filled() const { return numbers + broken + texts; }
    void add(std::string_view cell) {
        const CellKind kind = kindOf(cell);
        numbers += kind == CellKind::Number;
        fractions += kind == CellKind::Number && cell.find_first_of(".,") < cell.size();
        broken += kind == CellKind::Broken;
        texts += kind == CellKind::Text;
    }
};

QRegularExpression pattern(const char *text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption);
}

bool hasNumber(const Row &row) {
    for (int column = row.size() - 1; column >= 0; --column)
        if (readNumber(row[column]))
            return true;
    return false;
}

int filledCells(const Row &row) {
    int count = 0;
    for (int column = 0; column < row.size(); ++column)
        count += !row[column].empty();
    return count;
}

// A title is one cell. So is the header of one column, but that comes after an empty corner.
bool isMoreThanTitle(const Row &row) {
    return filledCells(row) > 1 || (row.size() == 2 && row[0].empty());
}

bool isWhole(std::string_view cell) {
    const auto number = readNumber(cell);
    return number && !number->mark && cell.find_first_of("eE%") == std::string_view::npos;
}

// True for `first`, `first` + 1, … as pandas and R number rows and columns that have no names.
bool counts(const QStringList &cells, int first, const QString &prefix = {}) {
    return std::ranges::all_of(
        cells, [&](const QString &cell) { return cell == prefix + QString::number(first++); });
}

class LayoutFinder {
public:
    explicit LayoutFinder(const Grid &grid) : m_rows(grid.rows) {
        surveyColumns();
        findHeader();
        collectBody();
        assignColumns();
        dropDefaultHeadings();
        dropBlanks();
    }

    Layout layout;

private:
    // Finds the usual width of a row of numbers, and the columns that mostly hold them.
    void surveyColumns() {
        Rows sample;
        std::map<int, int> widths;
        for (auto row = m_rows.rbegin(); row != m_rows.rend() && sample.size() < sampleRows; ++row)
            if (!row->isComment && hasNumber(*row)) {
                sample.push_back(&*row);
                if (++widths[row->size()] > widths[m_width])
                    m_width = row->size();
            }
        if (sample.empty())
            throw Error(
                m_rows.empty()
                    ? tr("the table is empty")
                    : tr("the table holds no numbers; row %1 ends with %2")
                          .arg(QString::number(m_rows.back().number),
                               quotedName(textOf(m_rows.back()[m_rows.back().size() - 1]))));
        for (int column = 0; column < widths.rbegin()->first; ++column) {
            const Tally tally = tallyOf(sample, column);
            if (tally.numbers > 0 && tally.numbers + tally.broken >= tally.texts)
                m_numeric.push_back(column);
        }
        if (m_numeric.empty())
            m_numeric.push_back(m_width - 1);
    }

    static Tally tallyOf(const Rows &rows, int column) {
        Tally tally;
        for (std::size_t index = 0; index < std::min(rows.size(), sampleRows); ++index)
            tally.add((*rows[index])[column]);
        return tally;
    }

    bool isData(const Row &row) const {
        Tally tally;
        for (const int column : m_numeric)
            tally.add(row[column]);
        return !row.isComment && tally.filled() > 0 && tally.filled() >= 2 * tally.texts;
    }

    // R leaves out the corner cell; so does someone who writes a header for numpy.savetxt.
    bool lacksCorner(const Row &row) const {
        return row.size() == m_width - 1 && row.fields < m_width;
    }

    bool fitsAsHeader(const Row &row) const {
        if (row.isComment)
            return !hasNumber(row) &&
                   (row.size() == m_width || (lacksCorner(row) && hasRowNames()));
        if (lacksCorner(row))
            return hasRowNames();
        return row.size() >= m_width - 1 && 2 * filledCells(row) > int(m_numeric.size()) &&
               row.size() > m_numeric.front();
    }

    bool hasRowNames() const {
        QStringList cells;
        for (std::size_t index = m_top; index < m_rows.size(); ++index)
            cells << textOf(m_rows[index][0]);
        return m_numeric.front() > 0 || counts(cells, 1) || counts(cells, 0);
    }

    // Sets m_top to the first row of the body, and m_header if there is one.
    void findHeader() {
        // Lines such as "Year, 2024" above a wider table are not yet its body.
        const int fewest = std::min(m_width, 3);
        while (m_top < m_rows.size() && (!isData(m_rows[m_top]) || m_rows[m_top].size() < fewest))
            ++m_top;
        if (m_top + 1 < m_rows.size() && isHeaderOfNumbers(m_rows[m_top])) {
            m_header = &m_rows[m_top++];
            return;
        }
        std::optional<std::size_t> found;
        for (std::size_t index = 0; index < m_top; ++index) {
            const Row &row = m_rows[index];
            const bool afterGap = index > 0 && row.number > m_rows[index - 1].number + 1;
            // Of two that fit, the second is a faulty row of the body, unless the first is set off.
            if (!isData(row) && fitsAsHeader(row) &&
                (!found || afterGap || m_rows[*found].isComment))
                found = index;
        }
        if (!found) {
            while (m_top > 0 && isData(m_rows[m_top - 1]))
                --m_top;
            // Skipping a header of the wrong length as a title would hide that it is wrong.
            if (m_top > 0 && m_top < m_rows.size() && !m_rows[m_top - 1].isComment &&
                isMoreThanTitle(m_rows[m_top - 1]) &&
                m_rows[m_top - 1].number + 1 == m_rows[m_top].number)
                found = m_top - 1;
        }
        if (found) {
            m_header = &m_rows[*found];
            m_headerLacksCorner = lacksCorner(*m_header) && hasRowNames();
            m_top = *found + 1;
        }
    }

    // Headings can look like data: ",0,1,2" and "0,1,2" from pandas, or "Name,2023,2024".
    bool isHeaderOfNumbers(const Row &row) {
        if (m_top > 0 && fitsAsHeader(m_rows[m_top - 1]) && isMoreThanTitle(m_rows[m_top - 1]))
            return false;
        const Row &next = m_rows[m_top + 1];
        const bool emptyCorner = row[0].empty() && !next[0].empty();
        const bool corner = emptyCorner || isNameHeading(textOf(row[0]));
        QStringList cells;
        Tally tally;
        for (int column = corner ? 1 : 0; column < row.size(); ++column) {
            if (readNumber(row[column]) && !isWhole(row[column]))
                return false;
            tally.add(row[column]);
            cells << textOf(row[column]);
        }
        if (corner)
            return !emptyCorner || m_numeric.front() > 0 || tally.texts > 0 || counts(cells, 0) ||
                   counts(cells, 1);
        return counts(cells, 0) && areColumnNumbers(row);
    }

    // pandas writes a column as all fractions ("1.0") or all whole numbers.
    bool areColumnNumbers(const Row &row) {
        bool anyFractions = false;
        for (int column = 0; column < row.size(); ++column) {
            const bool whole = isWhole(m_rows[m_top + 1][column]);
            for (std::size_t index = m_top + 2; index < std::min(m_rows.size(), m_top + sampleRows);
                 ++index)
                if (!m_rows[index].isComment && isWhole(m_rows[index][column]) != whole)
                    return false;
            anyFractions |= !whole;
        }
        if (anyFractions)
            return true;
        if (row.size() > 2)
            throw Error(tr("row %1 counts 0, 1, 2, so it could be column numbers or data; delete "
                           "it, or write its first cell as 0.0 to keep it")
                            .arg(row.number));
        layout.notes << tr("Row %1 was read as data, not as column numbers.").arg(row.number);
        return false;
    }

    void collectBody() {
        // A footer is lone text that an empty row sets off from the numbers.
        std::size_t end = m_rows.size();
        for (std::size_t index = end - 1;
             index > m_top && filledCells(m_rows[index]) == 1 && !isData(m_rows[index]); --index)
            if (m_rows[index].number > m_rows[index - 1].number + 1)
                end = index;
        QStringList skipped;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            const Row &row = m_rows[index];
            if (index >= m_top && index < end && !row.isComment)
                layout.body.push_back(&row);
            else if (&row != m_header)
                skipped << cellsOf(row).join(' ').simplified();
        }
        if (layout.body.empty())
            throw Error(tr("the table has no row of numbers"));
        if (!skipped.isEmpty())
            layout.notes << tr("Skipped as a title or remark: %1.").arg(quotedList(skipped));
    }

    static QStringList cellsOf(const Row &row) {
        QStringList cells;
        for (int column = 0; column < row.size(); ++column)
            cells << textOf(row[column]);
        return cells;
    }

    QStringList cellsOf(int column) const {
        QStringList cells;
        for (const Row *row : layout.body)
            cells << textOf((*row)[column]);
        return cells;
    }

    static bool isNameHeading(const QString &heading) {
        static const auto name = pattern(R"(\bname\b|^(?:names|token|word|person|student|label)$)");
        return name.match(heading).hasMatch();
    }

    // What a form adds to the answers: times, addresses and free text.
    bool isAside(int column, const Tally &tally) const {
        static const auto heading = pattern("^(?:timestamp|comments?|notes?|remarks?)$");
        static const auto cell = pattern(R"(^(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b|\S+@\S+\.\S+$|$))");
        if (tally.numbers == 0 && heading.match(layout.headings.value(column)).hasMatch())
            return true;
        return m_header && tally.numbers == 0 && tally.filled() > 0 &&
               std::ranges::all_of(cellsOf(column),
                                   [](const QString &text) { return cell.match(text).hasMatch(); });
    }

    // The columns with a heading or a cell.
    std::vector<int> usedColumns() {
        if (m_header)
            layout.headings = QStringList(m_headerLacksCorner ? 1 : 0) + cellsOf(*m_header);
        int width = int(layout.headings.size());
        for (const Row *row : layout.body)
            width = std::max(width, row->size());
        if (m_header)
            layout.headings.resize(width);
        std::vector<int> used;
        for (int column = 0; column < width; ++column)
            if (!layout.headings.value(column).isEmpty() ||
                std::ranges::any_of(layout.body,
                                    [&](const Row *row) { return !(*row)[column].empty(); }))
                used.push_back(column);
        return used;
    }

    void assignColumns() {
        static const auto indexHeading = pattern("^(?:|#|id|index|no\\.|unnamed: 0)$");
        const std::vector<int> used = usedColumns();
        std::optional<int> numbering;
        QStringList skipped;
        for (const int column : used) {
            const QString heading = layout.headings.value(column);
            const Tally tally = tallyOf(layout.body, column);
            const bool first = column == used.front();
            const bool isIndex = first && m_header && indexHeading.match(heading).hasMatch();
            const bool isText = 2 * tally.texts > tally.filled();
            const bool mayHoldNames =
                layout.numberColumns.empty() || (m_header && tally.texts > 1 && tally.numbers == 0);
            if (isIndex && tally.fractions > 0 && tally.texts == 0) {
                layout.numberColumns.push_back(column);
                continue;
            }
            if (isIndex && tally.numbers == tally.filled() && used.size() > 1)
                numbering = column;
            else if (!isIndex && isAside(column, tally))
                skipped << heading;
            else if (!layout.nameColumn && used.size() > 1 &&
                     (isIndex || (isNameHeading(heading) && (first || isText)) ||
                      (isText && mayHoldNames)))
                layout.nameColumn = column;
            else
                layout.numberColumns.push_back(column);
        }
        if (!skipped.isEmpty())
            layout.notes << tr("Skipped columns: %1.").arg(quotedList(skipped));
        if (!m_header && layout.body.size() > 2 && counts(cellsOf(0), 0))
            layout.notes << tr(
                "The first column counts 0, 1, 2 but has no header, so it was read as data.");
        if (!numbering)
            return;
        if (layout.nameColumn || counts(cellsOf(*numbering), 0) || counts(cellsOf(*numbering), 1))
            layout.notes << tr("The first column numbers the rows and was skipped.");
        else
            layout.nameColumn = numbering;
    }

    void dropDefaultHeadings() {
        if (layout.numberColumns.empty())
            throw Error(tr("the table has no column of numbers"));
        if (!m_header)
            return;
        QStringList headings;
        for (const int column : layout.numberColumns) {
            headings << layout.headings[column];
            if (headings.last().isEmpty())
                throw Error(tr("row %1: column %2 has no heading, but rows below have a cell there")
                                .arg(m_header->number)
                                .arg(column + 1));
        }
        if (counts(headings, 0) || counts(headings, 1) || counts(headings, 1, "V")) {
            layout.headings.clear();
            layout.notes << tr("Row %1 numbers the columns and was skipped.").arg(m_header->number);
        }
    }

    // A row with only a timestamp is as good as empty, and so is a column with no names in it.
    void dropBlanks() {
        if (!layout.nameColumn)
            return;
        const auto lacksName = [&](const Row *row) { return (*row)[*layout.nameColumn].empty(); };
        if (std::ranges::all_of(layout.body, lacksName)) {
            layout.nameColumn.reset();
            return;
        }
        std::erase_if(layout.body, [&](const Row *row) {
            return lacksName(row) && std::ranges::all_of(layout.numberColumns, [&](int column) {
                       return (*row)[column].empty();
                   });
        });
    }

    const std::vector<Row> &m_rows;
    int m_width = 0;
    std::vector<int> m_numeric;
    std::size_t m_top = 0;
    const Row *m_header = nullptr;
    bool m_headerLacksCorner = false;
};

} // namespace

Layout findLayout(const Grid &grid) {
    return LayoutFinder(grid).layout;
}

} // namespace attention::csv
