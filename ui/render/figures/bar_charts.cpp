#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "ui/render/draw/bars.h"
#include "ui/render/draw/room.h"

namespace attention::figures {
namespace {

// The rows and columns of the output that fit, up to `most` cells, around the selection.
std::pair<Span, Span> outputsOnShow(const Sheet &sheet, const QRectF &area, int most) {
    const auto [rows, columns] = shapeOf(sheet.scene, Stage::Output, sheet.frame.head());
    const int room = std::min(most, barsThatFit(sheet, area));
    const auto &selection = sheet.frame.view().selection;
    const bool hasColumn = selection && stageInfo(selection->stage).columns == Axis::ValueColumns;
    const Span across = around(hasColumn ? selection->column : 0, std::min(room, 8), columns);
    const int queries = sheet.frame.view().follow ? 1 : std::max(1, room / across.count);
    return {around(sheet.frame.focusedQuery(), queries, rows), across};
}

// Says so when a chart has room for only some of the outputs.
QString partTitle(const Sheet &sheet, Span rows, Span columns) {
    const Shape all = shapeOf(sheet.scene, Stage::Output, sheet.frame.head());
    if (Shape{rows.count, columns.count} == all ||
        (sheet.frame.view().follow && columns.count == all.columns))
        return {};
    return trn("(%1 of the %n {output|outputs})", all.rows * all.columns)
        .arg(rows.count * columns.count);
}

// In cross-attention no query has a value of its own, so one column is compared as a whole.
void addValuesThenOutputs(const Sheet &sheet, BarChart &chart, int room) {
    const int head = sheet.frame.head();
    const auto &selection = sheet.frame.view().selection;
    const int column = selection && stageInfo(selection->stage).columns == Axis::ValueColumns &&
                               selection->head == head
                           ? selection->column
                           : 0;
    chart.title = sheet.frame.label(Axis::ValueColumns, column);
    for (int key : leadingKeys(sheet, std::max(1, room / 2)))
        chart.addCell(sheet, sheet.frame.label(Axis::Keys, key), {Stage::V, head, key, column}, 0);
    const Span rows =
        around(sheet.frame.focusedQuery(), std::max(1, room / 2), sheet.scene.queryCount());
    for (int row = rows.first; row < rows.end(); ++row) {
        chart.addCell(sheet, sheet.frame.label(Axis::Queries, row),
                      {Stage::Output, head, row, column}, 1);
        chart.bars.back().startsGroup = row == rows.first;
    }
}

// What is left of `total` once the bar's parts are taken out.
double remainder(double total, const std::vector<double> &parts) {
    return total - std::accumulate(parts.begin(), parts.end(), 0.0);
}

} // namespace

void rowChart(Sheet &sheet, const QRectF &area) {
    const int head = sheet.frame.head(), query = sheet.frame.focusedQuery();
    const int room = std::min(barsThatFit(sheet, area), 10);
    const std::vector<int> keys =
        leadingKeys(sheet, sheet.scene.keyCount() > room ? room - 1 : room);
    const QString name = isolated(sheet.frame.label(Axis::Queries, query));
    BarChart scores{"row/scores",
                    (sheet.frame.snapshot().values(Stage::Scaled, head).divisor == 1 &&
                             sheet.node(Stage::Scaled).operands.size() == 1
                         ? tr("%1: scores")
                         : tr("%1: scaled scores"))
                        .arg(name)};
    scores.dots = true; // As bars, the most negative score would look the largest.
    for (int key : keys)
        scores.colours.push_back(sheet.person(Axis::Keys, key));
    scores.colours.push_back(sheet.theme.muted);
    BarChart weights{"row/weights", tr("%1: weights").arg(name), {}, scores.colours, {},
                     Interval{0, 1}};
    std::vector<double> shares;
    for (int place = 0; place < int(keys.size()); ++place) {
        const QString label = sheet.frame.label(Axis::Keys, keys[place]);
        scores.addCell(sheet, label, {Stage::Scaled, head, query, keys[place]}, place);
        weights.addCell(sheet, label, {Stage::Weights, head, query, keys[place]}, place);
        shares.push_back(weights.bars.back().parts[place]);
        if (!sheet.scene.allows(query, keys[place])) {
            scores.bars.back().isHidden = true;
            scores.bars.back().text = "−∞";
        }
    }
    if (const int others = sheet.scene.keyCount() - int(keys.size()); others > 0) {
        BarChart::Bar bar{trn("%n {other|others}", others),
                          std::vector<double>(scores.colours.size())};
        scores.bars.push_back(bar);
        const std::vector<double> row =
            sheet.frame.snapshot().values(Stage::Weights, head).row(query);
        bar.parts.back() = remainder(std::accumulate(row.begin(), row.end(), 0.0), shares);
        bar.isHidden = sheet.frame.isHidden({Stage::Weights, head, query});
        bar.text = bar.isHidden ? sheet.shown({Stage::Weights, head, query})
                                : formatShown(bar.parts.back(), sheet.frame.view().decimals);
        weights.bars.push_back(bar);
    }
    QRectF rest = area;
    drawBars(sheet, scores, takeSide(sheet, rest, Qt::LeftEdge, area.width() / 2 - 12, 24));
    drawBars(sheet, weights, rest);
}

void contributionsChart(Sheet &sheet, const QRectF &area) {
    const int head = sheet.frame.head();
    const std::vector<int> keys = leadingKeys(sheet, sheet.scene.keyCount() > 6 ? 5 : 6);
    const bool hasOthers = int(keys.size()) < sheet.scene.keyCount();
    BarChart chart{"contributions", tr("Who supplies each output")};
    for (int key : keys) {
        chart.colours.push_back(keyColour(sheet, key, int(chart.colours.size())));
        const QString name = sheet.frame.label(Axis::Keys, key);
        chart.legend << (sheet.scene.keyGroup().tokens.count(name) > 1
                             ? isolated(name) + " #" + QString::number(key + 1)
                             : name);
    }
    if (hasOthers) {
        chart.colours.push_back(sheet.theme.hatch);
        chart.legend << tr("others");
    }
    const Values weights = sheet.frame.snapshot().values(Stage::Weights, head);
    const Values values = sheet.frame.snapshot().values(Stage::V, head);
    const auto [rows, columns] = outputsOnShow(sheet, area, 24);
    chart.title = joinWords({chart.title, partTitle(sheet, rows, columns)});
    for (int row = rows.first; row < rows.end(); ++row)
        for (int column = columns.first; column < columns.end(); ++column) {
            chart.addCell(sheet, cellLabel(sheet, {Stage::Output, head, row, column}),
                          {Stage::Output, head, row, column}, 0);
            BarChart::Bar &bar = chart.bars.back();
            const double total = bar.parts[0];
            for (std::size_t place = 0; place < keys.size(); ++place)
                bar.parts[place] = weights(row, keys[place]) * values(keys[place], column);
            if (hasOthers)
                bar.parts.back() = remainder(total, bar.parts);
            bar.startsGroup = column == columns.first;
        }
    drawBars(sheet, chart, area);
}

void beforeAfterChart(Sheet &sheet, const QRectF &area) {
    const int head = sheet.frame.head();
    BarChart chart{"before-after",
                   {},
                   {},
                   {mix(sheet.theme.colour(Role::Output), sheet.theme.background, 0.6),
                    sheet.theme.colour(Role::Output)},
                   {tr("value"), tr("output")}};
    if (sheet.scene.context) {
        addValuesThenOutputs(sheet, chart, barsThatFit(sheet, area));
        drawBars(sheet, chart, area);
        return;
    }
    const auto [rows, columns] = outputsOnShow(sheet, area, 12);
    chart.paired = true;
    chart.title = partTitle(sheet, rows, columns);
    for (int row = rows.first; row < rows.end(); ++row)
        for (int column = columns.first; column < columns.end(); ++column) {
            chart.addCell(sheet, cellLabel(sheet, {Stage::Output, head, row, column}),
                          {Stage::V, head, row, column}, 0);
            chart.bars.back().startsGroup = true;
            chart.addCell(sheet, {}, {Stage::Output, head, row, column}, 1);
        }
    drawBars(sheet, chart, area);
}

QList<FigureInfo> rowFigure() {
    return {{.name = "chart:row",
             .title = tr("A query’s scores and weights"),
             .kind = FigureInfo::Chart,
             .applies = needs(Stage::Scores),
             .draw = rowChart}};
}

QList<FigureInfo> contributionsFigure() {
    return {{.name = "chart:contributions",
             .title = tr("Contributions to the output"),
             .kind = FigureInfo::Chart,
             .applies = needs(Stage::Output),
             .draw = contributionsChart}};
}

QList<FigureInfo> beforeAfterFigure() {
    return {{.name = "chart:before-after",
             .title = tr("Values against the output"),
             .kind = FigureInfo::Chart,
             .applies = needs(Stage::Output),
             .draw = beforeAfterChart}};
}

} // namespace attention::figures
