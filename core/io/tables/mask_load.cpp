#include "core/io/tables/mask_load.h"

#include "core/io/tables/label_match.h"

#include <numeric>

namespace attention {
namespace {

// Libraries add -inf, -1e9 or -10000. From here down, exp() of it is 0 in a double.
constexpr double hiding = -1000;

// For each of the scene's tokens, its row or column in the mask.
std::vector<int> placesOf(const QStringList &tokens, const QStringList &labels) {
    std::vector<int> places(tokens.size());
    std::iota(places.begin(), places.end(), 0);
    if (!shareAnyName(tokens, labels))
        return places;
    if (const auto found = findNames(tokens, labels))
        return *found;
    throw Error(tr("its names do not all match the scene’s tokens: %1")
                    .arg(describeMismatch(tokens, tr("the scene"), labels)));
}

} // namespace

Table allowedBy(Table table, bool trueHides) {
    const Matrix given = table.matrix;
    const bool isAdded = std::none_of(given.view().data, given.view().data + given.size(),
                                      [](double value) { return value > 0; });
    table.matrix = Matrix::generate(given.rows(), given.columns(), [&](int row, int column) {
        const double value = given(row, column);
        if (value != 0 && (isAdded ? value > hiding : value != 1))
            throw Error(
                tr("row %1, column %2: a mask has 0 and 1, or else 0 and -inf, but this is %3")
                    .arg(row + 1)
                    .arg(column + 1)
                    .arg(value));
        return double((value == 0) == (isAdded || trueHides));
    });
    table.notes << (isAdded ? tr("Read as added to the scores: 0 may attend, and -inf is masked.")
                    : trueHides ? tr("Read with 1 or true as masked, as in nn.MultiheadAttention.")
                                : tr("Read with 1 or true as “may attend”, as in transformers; "
                                     "nn.MultiheadAttention means the opposite."));
    return table;
}

LoadReport placeMask(const TableLoad &load, Scene &scene) {
    const int queries = scene.queryCount(), keys = scene.keyCount();
    Table table =
        load.table.matrix.columns() == 1 && keys > 1 ? load.table.transposed() : load.table;
    const Matrix given = table.matrix;
    if (given.columns() != keys || (given.rows() != queries && given.rows() != 1))
        throw Error(tr("the mask is %1, but needs to be %2×%3, a row for each query and a column "
                       "for each key, or else one row")
                        .arg(shapeText(load.table.matrix))
                        .arg(queries)
                        .arg(keys));
    if (given.rows() < queries)
        table.notes << tr("Its one row holds for every query.");
    const std::vector<int> rows = given.rows() == 1 ? std::vector<int>(queries)
                                                    : placesOf(scene.group.tokens, table.rowLabels);
    const std::vector<int> columns = placesOf(scene.keyGroup().tokens, table.columnLabels);
    Mask mask{Mask::Custom, keys};
    table.matrix = Matrix::generate(queries, keys, [&](int row, int column) {
        mask.allowed += char(given(rows[row], columns[column]) != 0);
        return double(mask.allowed.back());
    });
    scene.options.mask = mask;
    return {.stage = Stage::Weights, .source = load.source, .table = table, .isMask = true};
}

QString unseenKeysNote(const Scene &scene) {
    QStringList unseen;
    for (int key = 0; key < scene.keyCount(); ++key) {
        int query = scene.queryCount() - 1;
        while (query >= 0 && !scene.allows(query, key))
            --query;
        if (query < 0)
            unseen << scene.keyGroup().tokens[key];
    }
    if (unseen.isEmpty())
        return {};
    QString note = tr("The mask lets no query see %1.").arg(quotedList(unseen));
    const int offset = scene.keyCount() - scene.queryCount();
    if (scene.options.mask.kind == Mask::Custom || offset <= scene.options.queryOffset)
        return note;
    return note + ' ' +
           tr("If the queries are the newest tokens, set the query offset to %1.").arg(offset);
}

} // namespace attention
