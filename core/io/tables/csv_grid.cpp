#include "core/io/tables/csv_grid.h"

#include "core/io/tables/cell_value.h"

#include <csv.h>

namespace attention::cells {
namespace {

constexpr std::string_view separators = "\t;,| "; // Earlier ones win a tie.
constexpr std::size_t sampleBytes = 128 << 10;

// Collects what libcsv finds. Nothing may be thrown through C, so trouble is kept for later.
class Splitter {
public:
    Splitter(std::string_view text, Grid empty) : grid(std::move(empty)) {
        csv_parser parser{};
        csv_init(&parser, CSV_REPALL_NL); // Not strict, so a stray quote is just text.
        csv_set_delim(&parser, grid.separator);
        csv_set_quote(&parser, grid.startsWithWords ? 0 : CSV_QUOTE);
        csv_set_blk_size(&parser, 128 + text.size() / 16);
        const auto onCell = [](void *data, std::size_t size, void *self) {
            static_cast<Splitter *>(self)->addCell({static_cast<const char *>(data), size});
        };
        const auto onRow = [](int end, void *self) { static_cast<Splitter *>(self)->endRow(end); };
        for (std::size_t start = 0; start < text.size() && !error; start += sampleBytes) {
            const std::string_view chunk = text.substr(start, sampleBytes);
            if (csv_parse(&parser, chunk.data(), chunk.size(), onCell, onRow, this) < chunk.size())
                error = Error(QString::fromUtf8(csv_strerror(csv_error(&parser))));
        }
        csv_set_opts(&parser, CSV_STRICT_FINI | CSV_STRICT);
        if (!error && csv_fini(&parser, onCell, onRow, this) != 0)
            error = Error(tr("row %1: a quotation mark is never closed").arg(m_row.number));
        csv_free(&parser);
    }

    Grid grid;
    std::optional<Error> error;

private:
    void addCell(std::string_view cell) try {
        const bool spaced = grid.separator == ' ';
        if (m_row.fields == 0 && !m_row.isRemark && !grid.startsWithWords &&
            (spaced ? cell.starts_with('#') && !cell.starts_with("##") : cell.starts_with("# "))) {
            m_row.isRemark = true;
            cell.remove_prefix(spaced ? 1 : 2);
        }
        if (!error && (!spaced || !cell.empty()))
            m_row.append(cell);
    } catch (const Error &refusal) {
        error = refusal;
    }

    void endRow(int terminator) try {
        const bool secondHalf = terminator == '\n' && m_afterReturn && m_row.fields == 0;
        m_afterReturn = terminator == '\r';
        if (!error)
            grid.append(m_row);
        m_row = {.number = m_row.number + (secondHalf ? 0 : 1)};
    } catch (const Error &refusal) {
        error = refusal;
    }

    Row m_row{.number = 1};
    bool m_afterReturn = false;
};

// Lines of one word and as many numbers each, as GloVe writes, or word2vec below a line of counts.
// There a quotation mark, a comma and # are words like any other.
bool areWordVectors(std::string_view text) {
    std::vector<Row> rows = Splitter(text.substr(0, sampleBytes), {{}, ' ', true, true}).grid.rows;
    if (text.size() > sampleBytes && !rows.empty())
        rows.pop_back();
    bool hasWords = false;
    for (const Row &row : rows) {
        const bool isCounts = row.number == 1 && row.size() == 2 && readNumber(row[0]);
        if (row.size() < 2 ||
            row.text.find_first_not_of("0123456789.eE+-", row.ends[0]) < row.text.size() ||
            (!isCounts && row.size() != rows.back().size()))
            return false;
        hasWords |=
            kindOf(row[0]) == Kind::Text && row[0].find_first_of("\"#,;|\t") >= row[0].size();
    }
    return hasWords && rows.back().size() > 2;
}

// How much of the text a separator turns into numbers. Bytes, not cells, are counted, because a
// comma splits "0,5;0,7" into as many numbers as a semicolon does.
std::size_t numericBytes(std::string_view sample, char separator) {
    std::size_t bytes = 0;
    for (const Row &row : Splitter(sample, {{}, separator}).grid.rows)
        for (int column = 0; column < row.size() && row.fields > 1; ++column)
            bytes += readNumber(row[column]) || readFlag(row[column]) ? row[column].size() : 0;
    return bytes;
}

char chooseSeparator(std::string_view text) {
    if (text.starts_with(',') || text.starts_with(';'))
        return text.front();
    const std::string_view sample = text.substr(0, sampleBytes);
    std::optional<char> best;
    std::size_t bestBytes = 0;
    for (const char separator : separators) {
        if (sample.find(separator) == std::string_view::npos)
            continue;
        const std::size_t bytes = numericBytes(sample, separator);
        // An empty corner cell before a heading settles it, whatever the names hold.
        if (separator == '\t' && sample.front() == '\t' && (bytes > 0 || sample != text))
            return separator;
        if (bytes > bestBytes || (!best && separator != ' ')) {
            best = separator;
            bestBytes = bytes;
        }
    }
    return best.value_or(',');
}

// Splitting millions of cells takes seconds, but long lines that end in a digit can be counted at
// once. The first of them may be a header, unless it ends in a fraction.
void refuseTooManyWideRows(std::string_view text) {
    constexpr std::size_t wide = 1024;
    int count = 0;
    bool first = true;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        line = line.substr(0, line.find_last_not_of("\r\t ,;%\"") + 1);
        if (line.size() < wide || line.back() < '0' || line.back() > '9')
            continue;
        const std::size_t mark = line.find_last_not_of("0123456789e+-");
        if (!std::exchange(first, false) || (mark < line.size() && line[mark] == '.'))
            ++count;
        if (count > limits::tokens)
            throw tooManyRows();
    }
}

} // namespace

Grid splitText(QByteArrayView utf8) {
    std::string_view text(utf8.data(), utf8.size());
    Grid empty;
    if (text.size() > 5 && text.starts_with("sep=") && (text[5] == '\r' || text[5] == '\n')) {
        empty.separator = text[4];
        text.remove_prefix(5);
    } else {
        const bool words = areWordVectors(text);
        empty = {{}, words ? ' ' : chooseSeparator(text), words, words};
    }
    // Narrow tables reach the row limit in no time by themselves.
    if (std::ranges::count(text.substr(0, sampleBytes), '\n') < margin)
        refuseTooManyWideRows(text);
    Splitter splitter(text, empty);
    if (splitter.error)
        throw Error(*splitter.error);
    if (empty.startsWithWords && splitter.grid.rows[0].size() == 2)
        splitter.grid.rows[0].isRemark = true;
    return std::move(splitter.grid);
}

} // namespace attention::cells
