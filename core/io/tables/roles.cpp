#include "core/io/tables/roles.h"

#include "core/io/tables/cell_value.h"
#include "core/io/tables/label_match.h"

#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace attention::cells {
namespace {

// What a column holds is judged from this many rows. A cell further down that does not agree is
// still found when the numbers are read.
constexpr int sampleRows = 24;

// What a column holds. Of the last three, each has a better claim to name the rows.
enum class Content { Nothing, Filler, Asides, Traits, Identifiers, Words, Names };

// What a heading says of its column. The cells decide where it says nothing, as in other languages.
Content hintOf(const QString &heading) {
    using enum Content;
    static const QRegularExpression hints(
        R"((name\W*(?:\(.*\))?$|^(?:names|token|word|person|student|label)$))"
        R"(|(^(?:#|index|no\.|unnamed: 0)$|\bid$))"
        R"(|^(timestamp|date|(?:start|completion) time|comments?|notes|remarks?)$)",
        QRegularExpression::CaseInsensitiveOption);
    return QList{Names, Identifiers, Asides}.value(hints.match(heading).lastCapturedIndex() - 1);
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

// A column's cells in the first kept rows.
Sample down(const Roles &roles, int column, std::size_t from = 0) {
    Sample sample;
    for (std::size_t row = from; row < roles.rows.size() && sample.cells.size() < sampleRows; ++row)
        if (roles.rows[row] == RowRole::Kept)
            sample.add(roles.grid->rows[row][column]);
    return sample;
}

Sample across(const Row &row, const std::vector<int> &columns) {
    Sample sample;
    for (const int column : columns)
        sample.add(row[column]);
    return sample;
}

// Of the last rows, the longest with the most numbers. It shows where the numbers belong.
const Row &modelRow(const Roles &roles) {
    const std::vector<Row> &rows = roles.grid->rows;
    const Row *model = nullptr;
    std::pair best(1, 0);
    for (int back = 0; back < std::min(int(rows.size()), model ? sampleRows : margin); ++back) {
        const Row &row = rows.rbegin()[back];
        const std::pair rank(across(row, roles.order).numbers, row.size());
        if (!row.isRemark && rank > best)
            std::tie(model, best) = std::pair(&row, rank);
    }
    if (!model)
        throw Error(tr("the table holds no numbers; row %1 ends with %2")
                        .arg(rows.back().number)
                        .arg(quotedName(textOf(rows.back()[rows.back().size() - 1]))));
    return *model;
}

// True if a row has a word and then only years, and none stands below any of them.
bool namesYears(const Roles &roles, int top, const QStringList &cells) {
    static const QRegularExpression year(R"(\A(19|20)\d\d\z)");
    for (int column = 1; column < cells.size(); ++column)
        if (!cells[column].contains(year) ||
            !down(roles, column, top + 1).cells.filter(year).isEmpty())
            return false;
    return cells.size() > 2 && kindOf(roles.grid->rows[top][0]) == Kind::Text;
}

// Whole numbers are headings where their first cell is unlike those below it, as in ",0,1,2" and
// "Name,2023,2024", or where they count the columns as pandas does: "0,1,2".
RowRole roleOfFirstNumbers(const Roles &roles, int top, QStringList &notes) {
    const Row &row = roles.grid->rows[top];
    const Sample own = across(row, roles.order), below = down(roles, 0, top + 1);
    const QStringList cells = own.cells.first(row.size());
    if (below.filled == 0 || own.wholes < own.numbers)
        return RowRole::Kept;
    const bool isCorner = row[0].empty() && (!below.isNumeric() || below.isCount() ||
                                             own.words > 0 || counts(cells.mid(1), 0));
    if (isCorner || hintOf(cells[0]) == Content::Names || namesYears(roles, top, cells) ||
        (kindOf(row[0]) == Kind::Text && below.stamps > 0))
        return RowRole::Headings;
    if (!counts(cells, 0))
        return RowRole::Kept;
    // pandas writes a column as all fractions ("1.0") or all whole numbers.
    bool anyFractions = false;
    for (int column = 0; column < row.size(); ++column) {
        const Sample sample = down(roles, column, top + 1);
        if (sample.wholes > 0 && !sample.isWhole())
            return RowRole::Kept;
        anyFractions |= sample.wholes == 0;
    }
    if (!anyFractions && row.size() <= 2)
        notes << tr("Row %1 was read as data, not as column numbers.").arg(row.number);
    return anyFractions ? RowRole::Headings : row.size() > 2 ? RowRole::Unclear : RowRole::Kept;
}

// All rows are kept but remarks, a footer, the headings and the titles above them.
void proposeRows(Roles &roles, Grid &grid) {
    std::vector<Row> &rows = grid.rows;
    const Row &model = modelRow(roles);
    std::vector<int> numeric = roles.order;
    std::erase_if(numeric, [&](int column) { return !readNumber(model[column]); });
    const auto isData = [&](int row) {
        return !rows[row].isRemark && across(rows[row], numeric).isNumeric();
    };
    const auto followsGap = [&](int row) { return rows[row].number > rows[row - 1].number + 1; };
    for (const Row &row : rows)
        roles.rows.push_back(row.isRemark ? RowRole::Skipped : RowRole::Kept);
    for (int row = int(rows.size()) - 1; !isData(row) && !readNumber(rows[row][0]); --row)
        if (followsGap(row) || rows[row][0] == "```") // The text from here on is a footer.
            std::fill(roles.rows.begin() + row, roles.rows.end(), RowRole::Skipped);

    int top = 0; // Lines such as "Year, 2024" above a wider table are not yet its body.
    while (!isData(top) || rows[top].size() < std::min(numeric.back() + 1, 3))
        ++top;
    // R leaves out the corner cell; so does someone who writes a header for numpy.savetxt.
    const Sample first = down(roles, 0, top);
    const std::ranges::subrange body(rows.begin() + top, rows.end());
    const auto lacksCorner = [&](const Row &row) {
        return row.size() == model.size() - 1 && (!first.isNumeric() || first.isCount()) &&
               2 * std::ranges::count(body, row.fields, &Row::fields) < std::ssize(body);
    };
    // The headings have the most words above the numbers; of equals, the first since an empty row.
    // A row that covers less than half of them must be just as wide as the table.
    std::optional<int> found;
    int most = 0;
    for (int index = 0; index < top; ++index) {
        const Row &row = rows[index];
        const int words = row.isRemark || isData(index) ? 0 : across(row, numeric).words;
        const bool covers = row.size() > 1 && 2 * words >= int(numeric.size());
        const bool fits = (row.size() == model.size() || lacksCorner(row)) &&
                          across(row, roles.order).numbers == 0;
        if ((covers || fits) &&
            (most == 0 || words > most || (words == most && followsGap(index)))) {
            found = index;
            most = words;
        }
    }
    if (most == 0)
        roles.rows[top] = roleOfFirstNumbers(roles, top, grid.notes);
    if (found && roles.rows[top] == RowRole::Kept) {
        top = *found;
        roles.rows[top] = RowRole::Headings;
        if (lacksCorner(rows[top]))
            rows[top].ends.insert(rows[top].ends.begin(), 0);
    }
    // Without headings, a short line of numbers may as well be a row with a cell missing.
    for (int row = 0; row < top && (roles.rows[top] != RowRole::Kept || !isData(row)); ++row)
        roles.rows[row] = RowRole::Skipped;
}

// Numbers are traits, unless they only tell the rows apart. The best of the rest name the rows.
void proposeColumns(Roles &roles) {
    using enum Content;
    const QStringList headings = roles.headings(), items = roles.headings(true);
    const bool isMatrix = roles.hasEmptyCorner(), asksQuestions = items != headings;
    QList<Content> contents; // of the columns so far
    const auto contentOf = [&](int column) {
        const Sample cells = down(roles, column);
        const QString heading = headings.value(column);
        const Content hint = isMatrix && cells.isNumeric() ? Nothing : hintOf(heading);
        const bool leads = contents.count(Nothing) == column, isLate = contents.contains(Traits),
                   isCorner = leads && !headings.isEmpty() && heading.isEmpty(),
                   saysNothing = cells.isCount() || cells.isConstant();
        if (cells.filled == 0)
            return Nothing;
        // An index, a form's own counter, or student numbers.
        if (hint == Identifiers ||
            (cells.isWhole() && !isLate && !headings.isEmpty() &&
             (isCorner || (asksQuestions && items[column] == heading && saysNothing) ||
              (!isMatrix && cells.cells[0].size() >= 6))))
            return saysNothing ? Filler : Identifiers;
        if (isCorner ? cells.words > 0 || cells.numbers == cells.wholes
                     : leads && roles.grid->startsWithWords)
            return Words;
        if (2 * cells.stamps > cells.filled || (hint == Asides && (!isLate || cells.numbers == 0)))
            return Asides;
        if (hint == Names && (leads || !cells.isNumeric()))
            return Names;
        if (cells.isNumeric())
            return Traits;
        // Comments come after the traits, are often left out, and answer a question. Two such
        // signs are enough.
        const int signs = isLate + (cells.words < cells.cells.size()) +
                          (heading.endsWith('?') || (isLate && contents.contains(Asides)));
        return signs > 1 || (!leads && cells.isConstant()) ? Filler : Words;
    };
    for (const int column : roles.order) {
        contents << contentOf(column);
        roles.columns[column] = contents.last() == Traits ? ColumnRole::Trait : ColumnRole::Skipped;
    }
    const auto best = std::ranges::max_element(contents);
    for (auto each = best; *best > Traits && each != contents.end() && *each == *best; ++each)
        if (each == best || *each == Names) // Neighbours are joined, as first and last names are.
            roles.columns[each - contents.begin()] = ColumnRole::Name;
}

void choose(Roles &roles, const QStringList &names, ColumnRole role) {
    if (!names.isEmpty())
        std::ranges::replace(roles.columns, role, ColumnRole::Skipped);
    const QStringList headings = roles.headings(), items = roles.headings(true);
    const QString byNumber = tr("give a number from 1 to %1").arg(roles.columns.size());
    for (const QString &name : names) {
        int column = indexOfName(headings, name);
        column = column < 0 ? indexOfName(items, name) : column;
        column = column < 0 ? name.toInt() - 1 : column;
        if (column < 0 || column >= int(roles.columns.size()))
            throw Error(
                tr("there is no column %1; %2")
                    .arg(quotedName(name), items.isEmpty() ? byNumber : offerChoices(name, items)));
        roles.columns[column] = role;
        std::erase(roles.order, column);
        roles.order.push_back(column);
    }
}

// What its last digit is worth: 0.01 for 2.67, and 1 for a whole number.
double unitOf(double value) {
    double unit = 1;
    while (unit > 2e-9 && std::abs(std::remainder(value, unit)) > 1e-6 * unit)
        unit /= 10;
    return unit;
}

// Whether a row holds the sums or the means of all above it. Unless its name says so too, it must
// agree in enough columns that vary for chance to be unlikely.
bool sumsUp(int row, int columns, const std::function<double(int, int)> &value, bool isNamed) {
    double unit = 1, telling = 0;
    bool isSum = row > 1, isMean = isSum;
    for (int column = 0; column < columns && isSum; ++column)
        unit = std::min(unit, unitOf(value(row, column)));
    for (int column = 0; column < columns && (isSum || isMean); ++column) {
        const double own = value(row, column);
        const double slack = isNamed ? unitOf(own) : unit < 1 ? 0.51 * unit : 1e-9;
        double sum = 0, spread = 0, terms = 0;
        for (int each = 0; each < row; ++each) {
            sum += value(each, column);
            spread = std::max(spread, std::abs(value(each, column) - value(0, column)));
            terms += value(each, column) != 0;
        }
        isSum &= std::abs(sum - own) <= slack;
        isMean &= std::abs(sum / row - own) <= slack;
        telling += terms > 1 && spread > 10 * slack;
    }
    return (isSum || isMean) && (isNamed || telling >= (row > 2 ? 3 : 5));
}

// Skips rows with neither a name nor an answer. A summary in the last two rows ends the table.
void trimBody(Roles &roles) {
    const std::vector<int> traits = roles.columnsThatAre(ColumnRole::Trait),
                           names = roles.columnsThatAre(ColumnRole::Name);
    const Row *const first = roles.grid->rows.data();
    for (const Row *row : roles.rowsThatAre(RowRole::Kept))
        if (!traits.empty() && !readNumber((*row)[traits[0]]) && across(*row, names).filled == 0)
            if (const Sample cells = across(*row, traits);
                (names.empty() ? cells.filled : cells.numbers) == 0)
                roles.rows[row - first] = RowRole::Skipped;
    const std::vector<const Row *> body = roles.rowsThatAre(RowRole::Kept);
    if (traits.empty() || body.size() < 3 ||
        (names.empty() ? roles.headings().isEmpty() : (*body.back())[names[0]].starts_with('\'')))
        return;
    const auto value = [&](int row, int column) {
        return readNumber((*body[row])[traits[column]]).value_or(Number{NAN}).value;
    };
    for (const int row : {int(body.size()) - 2, int(body.size()) - 1})
        if (sumsUp(row, int(traits.size()), value,
                   std::ranges::any_of(across(*body[row], roles.order).cells, isSummaryName))) {
            roles.rows[body.back() - first] = RowRole::Skipped;
            roles.rows[body[row] - first] = RowRole::Summary;
        }
}

} // namespace

std::vector<const Row *> Roles::rowsThatAre(RowRole role) const {
    std::vector<const Row *> found;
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
        const std::vector<const Row *> found = rowsThatAre(role);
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
    QStringList questions, items;
    for (const QString &text : std::as_const(texts)) {
        const auto match = asked.match(text);
        questions << match.captured(1);
        items << (match.hasMatch() ? match.captured(2) : text);
    }
    for (int column = 0; column < texts.size(); ++column)
        if (items[column] != texts[column] && questions.count(questions[column]) > 1 &&
            items.count(items[column]) == 1)
            texts[column] = items[column];
    return texts;
}

Roles proposeRoles(Grid grid, const RoleChoice &choice) {
    if (grid.rows.empty())
        throw Error(tr("the table is empty"));
    const auto shared = std::make_shared<Grid>(std::move(grid));
    const int width = std::ranges::max(shared->rows, {}, &Row::size).size();
    Roles roles{shared, {}, std::vector(width, ColumnRole::Skipped), std::vector<int>(width)};
    std::iota(roles.order.begin(), roles.order.end(), 0);
    proposeRows(roles, *shared);
    proposeColumns(roles);
    choose(roles, choice.traits, ColumnRole::Trait);
    choose(roles, choice.names, ColumnRole::Name);
    for (const int number : choice.skippedRows) {
        const auto row = std::ranges::find(roles.grid->rows, number, &Row::number);
        if (row == roles.grid->rows.end())
            throw Error(tr("there is no row %1 with anything in it").arg(number));
        roles.rows[row - roles.grid->rows.begin()] = RowRole::Skipped;
    }
    trimBody(roles);
    return roles;
}

bool counts(const QStringList &cells, int first, const QString &prefix) {
    return std::ranges::all_of(
        cells, [&](const QString &cell) { return cell == prefix + QString::number(first++); });
}

bool endsLikeSummary(const Matrix &matrix) {
    return sumsUp(matrix.rows() - 2, matrix.columns(), matrix, false) ||
           sumsUp(matrix.rows() - 1, matrix.columns(), matrix, false);
}

} // namespace attention::cells
