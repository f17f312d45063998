#include "core/io/tables/csv_grid.h"

#include "core/io/files/text_reader.h"
#include "core/io/tables/cell_value.h"

#include <QScopeGuard>

#include <csv.h>

namespace attention::cells {
namespace {

constexpr std::string_view separators = "\t;,| "; // Earlier ones win a tie.
constexpr std::size_t sampleBytes = 128 << 10, cellBufferStep = 16 << 10;

// What libcsv has found so far. Nothing may be thrown through C, so trouble is kept for later.
struct Split {
    Grid grid;
    QString failure;
    Row row{.number = 1};
    bool afterReturn = false;
};

void addCell(void *data, std::size_t size, void *state) {
    Split &split = *static_cast<Split *>(state);
    std::string_view cell(static_cast<const char *>(data), size);
    const bool spaced = split.grid.separator == ' ';
    if (split.row.fields == 0 && !split.row.isRemark && !split.grid.startsWithWords &&
        (spaced ? cell.starts_with('#') && !cell.starts_with("##") : cell.starts_with("# "))) {
        split.row.isRemark = true;
        cell.remove_prefix(spaced ? 1 : 2);
    }
    if (split.failure.isEmpty() && (!spaced || !cell.empty()))
        split.failure = failureOf([&] { split.row.append(cell); });
}

void endRow(int terminator, void *state) {
    Split &split = *static_cast<Split *>(state);
    const bool secondHalf = terminator == '\n' && split.afterReturn && split.row.fields == 0;
    split.afterReturn = terminator == '\r';
    if (split.failure.isEmpty())
        split.failure = failureOf([&] { split.grid.append(split.row); });
    split.row = {.number = split.row.number + (secondHalf ? 0 : 1)};
}

// Splits `text`, and then what `rest` has, if there is one. That is decoded piece by piece, so a
// table past the limits is refused without a look at its end.
Split splitAs(const Grid &empty, std::string_view text, TextReader *rest = nullptr) {
    Split split{empty};
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL); // Not strict, so a stray quote is just text.
    const auto freeParser = qScopeGuard([&] { csv_free(&parser); });
    csv_set_delim(&parser, empty.separator);
    csv_set_quote(&parser, empty.startsWithWords ? 0 : CSV_QUOTE);
    csv_set_blk_size(&parser, cellBufferStep);
    for (QByteArray piece; !text.empty() && split.failure.isEmpty();) {
        if (csv_parse(&parser, text.data(), text.size(), addCell, endRow, &split) < text.size())
            split.failure = QString::fromUtf8(csv_strerror(csv_error(&parser)));
        else if (split.failure.isEmpty() &&
                 csv_get_buffer_size(&parser) > limits::textBytes + cellBufferStep)
            split.failure = cellTooLong(split.row.number).message();
        piece = rest ? rest->read(sampleBytes).toUtf8() : QByteArray();
        text = {piece.constData(), std::size_t(piece.size())};
    }
    csv_set_opts(&parser, CSV_STRICT_FINI | CSV_STRICT);
    if (split.failure.isEmpty() && csv_fini(&parser, addCell, endRow, &split) != 0)
        split.failure = tr("row %1: a quotation mark is never closed").arg(split.row.number);
    return split;
}

// Lines of one word and as many numbers each, as GloVe writes, or word2vec below a line of counts.
// There a quotation mark, a comma and # are words like any other.
bool areWordVectors(std::string_view text) {
    std::vector<Row> rows = splitAs({{}, ' ', true, true}, text.substr(0, sampleBytes)).grid.rows;
    if (text.size() > sampleBytes && !rows.empty())
        rows.pop_back();
    bool hasWords = false;
    for (const Row &row : rows) {
        const bool isCounts = row.number == 1 && row.size() == 2 && readNumber(row[0]);
        if (row.text.find_first_not_of("0123456789.eE+-", row.ends[0]) < row.text.size() ||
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
    for (const Row &row : splitAs({{}, separator}, sample).grid.rows)
        for (int column = 0; column < row.size() && row.fields > 1; ++column)
            bytes += readNumber(row[column]) ? row[column].size() : 0;
    return bytes;
}

// The one that yields the most numbers, or else the first but a space that occurs.
char chooseSeparator(std::string_view text) {
    const std::string_view sample = text.substr(0, sampleBytes);
    // An empty corner cell before a heading settles it, whatever the names hold.
    if (text.starts_with(',') || text.starts_with(';') ||
        (text.starts_with('\t') && (sample != text || numericBytes(sample, '\t') > 0)))
        return text.front();
    return std::ranges::max(separators, {}, [&](char separator) {
        const bool occurs = separator != ' ' && sample.find(separator) < sample.size();
        return std::pair(numericBytes(sample, separator), occurs);
    });
}

} // namespace

Grid splitText(const QByteArray &file) {
    TextReader reader(file);
    const std::string start = reader.read(sampleBytes + 1).toStdString(); // More than the sample.
    std::string_view text = start;
    Grid empty;
    if (text.size() > 5 && text.starts_with("sep=") && (text[5] == '\r' || text[5] == '\n')) {
        empty.separator = text[4];
        text.remove_prefix(5);
    } else {
        const bool words = areWordVectors(text);
        empty = {{}, words ? ' ' : chooseSeparator(text), words, words};
    }
    Split split = splitAs(empty, text, &reader);
    if (!split.failure.isEmpty())
        throw Error(split.failure);
    if (empty.startsWithWords && split.grid.rows[0].size() == 2)
        split.grid.rows[0].isRemark = true;
    return std::move(split.grid);
}

} // namespace attention::cells
