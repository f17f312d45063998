#include "core/io/tables/roles.h"

#include "core/io/tables/cell_value.h"
#include "core/io/tables/label_match.h"

#include <QRegularExpression>

#include <cmath>
#include <map>
#include <numeric>

namespace attention::cells {
namespace {

// What a column holds is judged from this many rows. A cell further down that does not agree is
// still found when the numbers are read.
constexpr std::size_t sampleRows = 24;

using Rows = std::vector<const Row *>;

enum class Hint { None, Name, Identifier, Aside };

// What a heading says of its column. The cells decide where it says nothing, as in other languages.
Hint hintOf(const QString &heading) {
    static const QRegularExpression hints(
        R"((name\W*(?:\(.*\))?$|^(?:names|token|word|person|student|label)$))"
        R"(|(^(?:#|index|no\.|unnamed: 0)$|\bid$))"
        R"(|^(timestamp|date|(?:start|completion) time|comments?|notes|remarks?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return Hint(std::max(hints.match(heading).lastCapturedIndex(), 0));
}

/// A few cells, and how many there are of each kind.
struct Sample {
    QStringList cells;
    int filled = 0, numbers = 0, wholes = 0, stamps = 0, words = 0; ///< words count the stamps too

    void add(std::string_view cell) {
        const Kind kind = kindOf(cell);
        cells << textOf(cell);
        filled += kind != Kind::Empty;
        numbers += kind == Kind::Number;
        wholes += kind == Kind::Number && cell.find_first_not_of("-+0123456789") >= cell.size();
        stamps += kind == Kind::Stamp;
        words += kind == Kind::Stamp || kind == Kind::Text;
    }
    bool isNumeric() const { return filled > 0 && filled >= 2 * words; }
    bool isWhole() const { return wholes == cells.size(); }
    bool isCount() const { return counts(cells, 0) || counts(cells, 1); }
    bool isConstant() const { return cells.size() > 1 && cells.count(cells[0]) == cells.size(); }
};

Sample down(const Rows &rows, int column) {
    Sample sample;
    for (std::size_t index = 0; index < std::min(rows.size(), sampleRows); ++index)
        sample.add((*rows[index])[column]);
    return sample;
}

Sample across(const Row &row, int first = 0) {
    Sample sample;
    for (int column = first; column < row.size(); ++column)
        sample.add(row[column]);
    return sample;
}

bool hasNumber(const Row &row) {
    for (int column = row.size() - 1; column >= 0; --column)
        if (readNumber(row[column]) || readFlag(row[column]))
            return true;
    return false;
}

int decimalsOf(double value) {
    int decimals = 0;
    for (; decimals < 9 && std::abs(value - std::round(value)) > 1e-6; ++decimals)
        value *= 10;
    return decimals;
}

// How many of the last rows hold the sums or means of all above them. Unless a row's name says so
// too, it must agree in enough columns that vary for chance to be unlikely.
int summaryRows(int rows, int columns, const std::function<double(int, int)> &value,
                const std::function<bool(int)> &isNamedSo) {
    const auto agrees = [&](int row, int above, int divisor) {
        int decimals = 0, telling = 0;
        for (int column = 0; column < columns; ++column)
            decimals = std::max(decimals, decimalsOf(value(row, column)));
        const bool isNamed = isNamedSo(row);
        for (int column = 0; column < columns; ++column) {
            const double slack = isNamed        ? std::pow(0.1, decimalsOf(value(row, column)))
                                 : decimals > 0 ? 0.51 * std::pow(0.1, decimals)
                                                : 1e-9;
            double sum = 0, spread = 0, terms = 0;
            for (int each = 0; each < above; ++each) {
                sum += value(each, column);
                spread = std::max(spread, std::abs(value(each, column) - value(0, column)));
                terms += value(each, column) != 0;
            }
            if (!std::islessequal(std::abs(sum / divisor - value(row, column)), slack))
                return false;
            telling += terms > 1 && spread > 10 * slack;
        }
        return isNamed || telling >= (above > 2 ? 3 : 5);
    };
    const auto sumsUp = [&](int row, int above) {
        return above > 1 && (agrees(row, above, 1) || agrees(row, above, above));
    };
    const bool last = sumsUp(rows - 1, rows - 1);
    return sumsUp(rows - 2, rows - 2) && (last || sumsUp(rows - 1, rows - 2)) ? 2 : int(last);
}

class Proposal {
public:
    Proposal(Grid grid, const RoleChoice &choice)
        : m_grid(std::make_shared<Grid>(std::move(grid))), m_rows(m_grid->rows) {
        roles = {m_grid, std::vector(m_rows.size(), RowRole::Skipped)};
        survey();
        keepRowsFrom(findHeadings());
        proposeColumns();
        choose(choice.traits, ColumnRole::Trait);
        choose(choice.names, ColumnRole::Name);
        for (const int number : choice.skippedRows) {
            const auto row = std::ranges::find(m_rows, number, &Row::number);
            if (row == m_rows.end())
                throw Error(tr("there is no row %1 with anything in it").arg(number));
            roles.rows[row - m_rows.begin()] = RowRole::Skipped;
        }
        skipUnansweredAndSummaries();
    }

    Roles roles;

private:
    // Finds the usual width of a row of numbers, and the columns that mostly hold them.
    void survey() {
        Rows rows;
        std::map<int, int> widths;
        for (auto row = m_rows.rbegin(); row != m_rows.rend() && rows.size() < sampleRows; ++row)
            if (!row->isRemark && hasNumber(*row)) {
                rows.push_back(&*row);
                if (++widths[row->size()] > widths[m_width])
                    m_width = row->size();
            }
        if (m_rows.empty())
            throw Error(tr("the table is empty"));
        if (rows.empty())
            throw Error(tr("the table holds no numbers; row %1 ends with %2")
                            .arg(QString::number(m_rows.back().number),
                                 quotedName(across(m_rows.back()).cells.last())));
        for (int column = m_grid->startsWithWords; column < widths.rbegin()->first; ++column)
            if (const Sample cells = down(rows, column); cells.numbers > 0 && cells.isNumeric())
                m_numeric.push_back(column);
        if (m_numeric.empty())
            m_numeric.push_back(m_width - 1);
    }

    bool isData(const Row &row) const {
        Sample cells;
        for (const int column : m_numeric)
            cells.add(row[column]);
        return !row.isRemark && cells.isNumeric();
    }

    bool followsGap(std::size_t index) const {
        return index > 0 && m_rows[index].number > m_rows[index - 1].number + 1;
    }

    Rows rowsFrom(std::size_t index) const {
        Rows rows;
        for (; index < m_rows.size() && rows.size() < sampleRows; ++index)
            if (!m_rows[index].isRemark)
                rows.push_back(&m_rows[index]);
        return rows;
    }

    // The headings are the first row above the numbers that is as wide as they are, or else the row
    // just above them, unless that is a title: one cell. Returns where the body starts.
    std::size_t findHeadings() {
        std::size_t top = 0; // Lines such as "Year, 2024" above a wider table are not yet its body.
        while (top < m_rows.size() &&
               (!isData(m_rows[top]) || m_rows[top].size() < std::min(m_width, 3)))
            ++top;
        const bool hasNames = m_numeric.front() > 0 || down(rowsFrom(top), 0).isCount();
        // R leaves out the corner cell; so does someone who writes a header for numpy.savetxt.
        const auto lacksCorner = [&](const Row &row) {
            return row.fields == m_width - 1 && row.size() == row.fields;
        };
        const auto isTitle = [](const Row &row) {
            return row.size() != 2 && across(row).filled < 2;
        };
        const auto spans = [&](const Row &row) {
            if (row.isRemark ? hasNumber(row) : isData(row))
                return false;
            if (lacksCorner(row) || row.isRemark)
                return lacksCorner(row) ? hasNames : row.size() == m_width;
            return row.size() >= m_width - 1 && row.size() > m_numeric.front() &&
                   2 * across(row).filled > int(m_numeric.size());
        };
        std::optional<std::size_t> found;
        for (std::size_t index = 0; index < top; ++index)
            if (spans(m_rows[index]) && (!found || followsGap(index) || m_rows[*found].isRemark))
                found = index;
        if (top + 1 < m_rows.size() &&
            (!found || isTitle(m_rows[*found]) || m_rows[*found].isRemark))
            if (const RowRole role = roleOfFirstNumbers(top); role != RowRole::Kept) {
                roles.rows[top] = role;
                return top + 1;
            }
        while (!found && top > 0 && isData(m_rows[top - 1]))
            --top;
        if (!found && top > 0 && top < m_rows.size() && !followsGap(top) &&
            !m_rows[top - 1].isRemark && !isTitle(m_rows[top - 1]))
            found = top - 1;
        if (!found)
            return top;
        if (Row &row = m_rows[*found]; lacksCorner(row) && hasNames)
            row.ends.insert(row.ends.begin(), 0);
        roles.rows[*found] = RowRole::Headings;
        return *found + 1;
    }

    // Headings can look like data: ",0,1,2" and "0,1,2" from pandas, or "Name,2023,2024".
    RowRole roleOfFirstNumbers(std::size_t top) const {
        const Row &row = m_rows[top];
        const Rows below = rowsFrom(top + 1);
        const Sample all = across(row), rest = across(row, 1);
        const bool isAboveStamps = kindOf(row[0]) == Kind::Text && down(below, 0).stamps > 0;
        if (rest.wholes < rest.numbers && !isAboveStamps)
            return RowRole::Kept;
        if (isAboveStamps || hintOf(all.cells[0]) == Hint::Name)
            return RowRole::Headings;
        if (row[0].empty() && !m_rows[top + 1][0].empty())
            return m_numeric.front() > 0 || rest.words > 0 || rest.isCount() ? RowRole::Headings
                                                                             : RowRole::Kept;
        if (!counts(all.cells, 0))
            return RowRole::Kept;
        // pandas writes a column as all fractions ("1.0") or all whole numbers.
        bool anyFractions = false;
        for (int column = 0; column < row.size(); ++column) {
            const Sample cells = down(below, column);
            if (cells.wholes > 0 && !cells.isWhole())
                return RowRole::Kept;
            anyFractions |= cells.wholes == 0;
        }
        if (!anyFractions && row.size() <= 2)
            m_grid->notes << tr("Row %1 was read as data, not as column numbers.").arg(row.number);
        return anyFractions ? RowRole::Headings : row.size() > 2 ? RowRole::Unclear : RowRole::Kept;
    }

    // All are kept but remarks, and a footer: lone text after an empty row, or a closing ```.
    void keepRowsFrom(std::size_t top) {
        std::size_t end = m_rows.size();
        for (std::size_t index = end - 1;
             index > top && across(m_rows[index]).filled == 1 && !isData(m_rows[index]); --index)
            if (followsGap(index) || m_rows[index][0] == "```")
                end = index;
        for (std::size_t index = top; index < end; ++index)
            roles.rows[index] = m_rows[index].isRemark ? RowRole::Skipped : RowRole::Kept;
    }

    // Numbers are traits, unless they only tell the rows apart. Of the rest, the names are those
    // headed so, or else the first words, or else such numbers.
    void proposeColumns() {
        const int width = std::ranges::max(m_rows, {}, &Row::size).size();
        roles.columns.assign(width, ColumnRole::Skipped);
        roles.order.resize(width);
        std::iota(roles.order.begin(), roles.order.end(), 0);
        const Rows body = roles.rowsThatAre(RowRole::Kept);
        const QStringList headings = roles.headings(), items = roles.headings(true);
        const bool isMatrix = roles.hasEmptyCorner();
        std::optional<int> named, words, identifier;
        bool isFirst = true, hasTraits = false, isForm = false;
        for (int column = 0; column < width; ++column) {
            if (std::ranges::all_of(body, [&](const Row *row) { return (*row)[column].empty(); }))
                continue;
            const Sample cells = down(body, column);
            const QString heading = headings.value(column);
            const Hint hint = isMatrix && cells.isNumeric() ? Hint::None : hintOf(heading);
            const bool leads = std::exchange(isFirst, false) && width > 1;
            const bool isCorner = leads && !headings.isEmpty() && heading.isEmpty();
            const bool saysNothing = cells.isCount() || cells.isConstant();
            const bool isUnasked = items != headings && items[column] == heading;
            if (hint == Hint::Identifier || (cells.isWhole() && !hasTraits && !headings.isEmpty() &&
                                             (isCorner || (isUnasked && saysNothing) ||
                                              (!isMatrix && cells.cells[0].size() >= 6)))) {
                identifier = identifier || saysNothing ? identifier : column;
            } else if (isCorner && (cells.words > 0 || cells.numbers == cells.wholes)) {
                words = column;
            } else if (!(leads && m_grid->startsWithWords) &&
                       (2 * cells.stamps > cells.filled ||
                        (hint == Hint::Aside && (!hasTraits || cells.numbers == 0)))) {
                isForm = true;
            } else if ((leads && m_grid->startsWithWords) ||
                       (hint == Hint::Name && (leads || !cells.isNumeric()))) {
                if (named.value_or(column - 1) == column - 1) // As first and last names are.
                    roles.columns[named.emplace(column)] = ColumnRole::Name;
            } else if (cells.isNumeric() || cells.filled == 0 || width == 1) {
                roles.columns[column] = ColumnRole::Trait;
                hasTraits = true;
            } else if (!words && (leads || !cells.isConstant())) {
                // Comments are answers to a question, and are often left out.
                const bool isFull = cells.words == cells.cells.size(),
                           isAsked = heading.endsWith('?');
                if (hasTraits ? isFull && !isAsked && !isForm && !headings.isEmpty()
                              : isFull || !isAsked)
                    words = column;
            }
        }
        if (!named && (words || identifier))
            roles.columns[words ? *words : *identifier] = ColumnRole::Name;
    }

    void choose(const QStringList &names, ColumnRole role) {
        if (names.isEmpty())
            return;
        std::ranges::replace(roles.columns, role, ColumnRole::Skipped);
        const QStringList headings = roles.headings(), items = roles.headings(true);
        for (const QString &name : names) {
            int column = indexOfName(headings, name);
            column = column < 0 ? indexOfName(items, name) : column;
            column = column < 0 ? name.toInt() - 1 : column;
            if (column < 0 || column >= int(roles.columns.size()))
                throw Error(tr("there is no column %1; %2")
                                .arg(quotedName(name),
                                     items.isEmpty()
                                         ? tr("without headings, give a number from 1 to %1")
                                               .arg(roles.columns.size())
                                         : offerChoices(name, items)));
            roles.columns[column] = role;
            std::erase(roles.order, column);
            roles.order.push_back(column);
        }
    }

    void skipUnansweredAndSummaries() {
        const std::vector<int> traits = roles.columnsThatAre(ColumnRole::Trait),
                               names = roles.columnsThatAre(ColumnRole::Name);
        const auto lacks = [](const Row *row, const std::vector<int> &columns) {
            return std::ranges::all_of(columns, [&](int column) { return (*row)[column].empty(); });
        };
        for (const Row *row : roles.rowsThatAre(RowRole::Kept))
            if (!traits.empty() && lacks(row, names) &&
                (lacks(row, traits) || (!names.empty() && !hasNumber(*row))))
                roles.rows[row - m_rows.data()] = RowRole::Skipped;
        const Rows body = roles.rowsThatAre(RowRole::Kept);
        if (traits.empty() || body.empty() ||
            (names.empty() ? roles.headings().isEmpty()
                           : (*body.back())[names[0]].starts_with('\'')))
            return;
        const int summaries = summaryRows(
            int(body.size()), int(traits.size()),
            [&](int row, int column) {
                return readNumber((*body[row])[traits[column]]).value_or(Number{NAN}).value;
            },
            [&](int row) { return std::ranges::any_of(across(*body[row]).cells, isSummaryName); });
        for (auto row = body.end() - summaries; row != body.end(); ++row)
            roles.rows[*row - m_rows.data()] = RowRole::Summary;
    }

    std::shared_ptr<Grid> m_grid;
    std::vector<Row> &m_rows;
    int m_width = 0;
    std::vector<int> m_numeric;
};

} // namespace

std::vector<const Row *> Roles::rowsThatAre(RowRole role) const {
    Rows found;
    for (std::size_t index = 0; index < rows.size(); ++index)
        if (rows[index] == role)
            found.push_back(&grid->rows[index]);
    return found;
}

std::vector<int> Roles::columnsThatAre(ColumnRole role) const {
    std::vector<int> found = order;
    std::erase_if(found, [&](int column) { return columns[column] != role; });
    return found;
}

bool Roles::hasEmptyCorner() const {
    const auto start = [&](RowRole role) {
        const Rows found = rowsThatAre(role);
        return found.empty() ? 0 : std::ranges::count(found[0]->ends, 0U);
    };
    return start(RowRole::Headings) > start(RowRole::Kept);
}

QStringList Roles::headings(bool isShort) const {
    QStringList texts;
    for (const Row *row : rowsThatAre(RowRole::Headings))
        for (std::size_t column = 0; column < columns.size(); ++column)
            texts << textOf((*row)[int(column)]);
    if (!isShort || hasEmptyCorner())
        return texts;
    static const QRegularExpression asked(R"(^(?|(.*) \[(.+)\]|(.+): (.+?))\s*$)");
    QStringList questions, items = texts;
    for (const QString &text : std::as_const(texts))
        questions << asked.match(text).captured(1);
    for (int column = 0; column < texts.size(); ++column)
        if (!questions[column].isNull() && questions.count(questions[column]) > 1)
            items[column] = asked.match(texts[column]).captured(2);
    const auto distinct = [](const QStringList &list) {
        return QSet(list.begin(), list.end()).size();
    };
    return distinct(items) == distinct(texts) ? items : texts;
}

Roles proposeRoles(Grid grid, const RoleChoice &choice) {
    return Proposal(std::move(grid), choice).roles;
}

bool counts(const QStringList &cells, int first, const QString &prefix) {
    return std::ranges::all_of(
        cells, [&](const QString &cell) { return cell == prefix + QString::number(first++); });
}

bool endsLikeSummary(const Matrix &matrix) {
    return summaryRows(matrix.rows(), matrix.columns(), matrix, [](int) { return false; }) > 0;
}

} // namespace attention::cells
