#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/graph/experiments.h"
#include "core/scene/slider_range.h"
#include "core/teach/explain.h"
#include "ui/render/draw/axes.h"
#include "ui/render/draw/point_labels.h"
#include "ui/render/draw/tokens.h"

namespace attention::figures {
namespace {

constexpr int samples = 41;

// The slider last moved, else the focused query's first input.
Cell sweptCell(const Sheet &sheet) {
    const int head = sheet.frame.head();
    const Stage stage = sheet.scene.heads[head].isDirect() ? Stage::Q : Stage::X;
    Cell first(stage, head, sheet.frame.focusedQuery(), 0);
    if (sheet.scene.language)
        first = sheet.node(stage).operation->traced(sheet.node(stage), sheet.scene, first).first();
    return sheet.frame.view().slider.value_or(first);
}

// Lines of the leading keys' weights; none if the numbers overflow somewhere along the slider.
std::vector<Series> sweepLines(const Sheet &sheet, const Snapshot &snapshot, const Cell &input,
                               Interval range, const std::vector<int> &keys) {
    std::vector<Series> lines;
    try {
        const Matrix weights =
            sweepRow(snapshot, {Stage::Weights, sheet.frame.head(), sheet.frame.focusedQuery()},
                     input, range, samples);
        for (int key : keys) {
            Series line{Series::Line, {}, keyColour(sheet, key, int(lines.size())), 3};
            for (int sample = 0; sample < samples; ++sample)
                line.points << QPointF(std::lerp(range.low, range.high, sample / (samples - 1.0)),
                                       weights(sample, key));
            lines.push_back(std::move(line));
        }
    } catch (const Error &) {
        lines.clear();
    }
    return lines;
}

void saturationChart(Sheet &sheet, const QRectF &area) {
    sheet.layer("saturation/frame");
    const std::vector<Saturation> &curve = saturationCurve();
    const std::vector<QRgb> colours{
        sheet.theme.kind == Theme::Print ? sheet.theme.hatch : sheet.theme.colour(Role::Key),
        sheet.theme.colour(Role::Query)};
    QRectF rest = area;
    drawChartTitle(sheet, trn("The largest weight among %n random {key|keys}", Saturation::keys),
                   rest);
    drawLegend(sheet, {tr("not scaled (dashed)"), tr("scaled")}, colours, rest);
    Plot plot{plotArea(sheet, rest), {0, double(curve.size() - 1)}, {0, 1}};
    drawGridLines(sheet, plot, Qt::Vertical);
    drawAxisTitles(sheet, plot, tr("numbers in a query or key"), tr("mean largest weight"));
    Series unscaled{Series::Line, {}, colours[0], 3, true}, scaled{Series::Line, {}, colours[1], 3};
    TextStyle style{sheet.legible(13), sheet.theme.muted, Face::Regular, Qt::AlignHCenter};
    for (const Saturation &point : curve) {
        const double x = std::log2(point.keyWidth);
        unscaled.points << QPointF(x, point.unscaled);
        scaled.points << QPointF(x, point.scaled);
        sheet.text(QString::number(point.keyWidth),
                   {plot.map({x, 0}).x() - 20, plot.rect.bottom() + 4, 40, 18}, style);
    }
    plot.series = {unscaled, scaled};
    sheet.layer("saturation");
    sheet.add(plot, plot.rect.adjusted(-3, -3, 3, 3));
    const double own = std::log2(sheet.scene.keyWidth(sheet.frame.head()));
    if (own > plot.x.high)
        return;
    const double x = plot.map({own, 0}).x();
    sheet.box({x - 0.75, plot.rect.top(), 1.5, plot.rect.height()}, sheet.theme.muted);
    const QPointF foot(x, plot.rect.bottom() - 14);
    PointLabels labels(sheet, plot.rect);
    labels.avoid({x, plot.rect.top(), x, plot.rect.bottom()});
    labels.add({foot, foot}, tr("this scene"), sheet.theme.muted);
    labels.draw();
}

} // namespace

void whatIfChart(Sheet &sheet, const QRectF &area) {
    sheet.layer("what-if/frame");
    const int head = sheet.frame.head(), query = sheet.frame.focusedQuery();
    const Cell input = sweptCell(sheet);
    const bool inputsHidden = sheet.frame.isHidden({input.stage, input.head});
    const Interval range =
        inputsHidden ? Interval{} : sliderRangeOf(sheet.scene, input.stage, input.head);
    const std::vector<int> keys = leadingKeys(sheet, 5);
    const bool hidden = inputsHidden || sheet.frame.isHidden({Stage::Weights, head, query});
    const std::vector<Series> lines =
        hidden ? std::vector<Series>()
               : sweepLines(sheet, sheet.frame.snapshot(), input, range, keys);

    QRectF rest = area;
    drawChartTitle(sheet, tr("%1’s weights").arg(isolated(sheet.frame.label(Axis::Queries, query))),
                   rest);
    QStringList legend;
    std::vector<QRgb> colours;
    for (std::size_t place = 0; place < lines.size(); ++place) {
        legend << sheet.shortLabel(Axis::Keys, keys[place], 9) + ' ' +
                      sheet.frame.shown({Stage::Weights, head, query, keys[place]});
        colours.push_back(lines[place].colour);
    }
    QRectF legendStrip = takeTop(rest, std::max(28.0, legendHeight(sheet, legend, rest.width())));
    Plot plot{plotArea(sheet, rest), range, {0, 1}};
    if (sheet.scene.keyCount() > 16) {
        Interval data{0, 0};
        for (const Series &line : lines)
            for (QPointF point : line.points)
                data.high = std::max(data.high, point.y());
        plot.y = steadyAxis(sheet, "what-if", data);
    }
    drawGridLines(sheet, plot, Qt::Horizontal);
    drawGridLines(sheet, plot, Qt::Vertical);
    drawAxisTitles(sheet, plot, cellTitle(sheet.scene, input), tr("weight"));
    sheet.layer("what-if");
    if (lines.empty()) {
        sheet.text(hiddenMark(sheet, {Stage::Weights, head, query}), plot.rect,
                   {48, sheet.theme.muted, Face::Regular, Qt::AlignHCenter});
        return;
    }
    const Snapshot *baseline = sheet.frame.baseline(Stage::Weights, head);
    if (baseline && sheet.frame.baseline(input.stage, input.head) &&
        input.isInputOf(baseline->scene()))
        for (Series old : sweepLines(sheet, *baseline, input, range, keys)) {
            old.colour = withAlpha(old.colour, 0.3);
            plot.series.push_back(std::move(old));
        }
    plot.series.insert(plot.series.end(), lines.begin(), lines.end());
    sheet.add(plot, plot.rect.adjusted(-3, -3, 3, 3));

    sheet.layer("what-if/now");
    const double now = sheet.frame.snapshot().value(input);
    sheet.box({plot.map({now, 0}).x() - 0.75, plot.rect.top(), 1.5, plot.rect.height()},
              sheet.theme.muted);
    drawLegend(sheet, legend, colours, legendStrip);
    for (std::size_t place = 0; place < keys.size(); ++place) {
        const Cell cell(Stage::Weights, head, query, keys[place]);
        const QRectF dot(plot.map({now, sheet.frame.snapshot().value(cell)}) - QPointF(7, 7),
                         QSizeF(14, 14));
        if (cell == sheet.tracedCell())
            sheet.box(dot.adjusted(-3, -3, 3, 3), sheet.theme.ink, 10);
        sheet.box(dot, colours[place], 7);
        sheet.hotspot({dot, cellTitle(sheet.scene, cell), Hotspot::Select, cell});
    }
}

QList<FigureInfo> whatIfFigure() {
    return {{.name = "chart:what-if",
             .title = tr("Weights along one slider"),
             .kind = FigureInfo::Chart,
             .applies = needs(Stage::Scores),
             .draw = whatIfChart}};
}

QList<FigureInfo> saturationFigure() {
    return {{.name = "chart:saturation",
             .title = tr("Why scores are scaled"),
             .kind = FigureInfo::Chart,
             .applies = needs(Stage::Scores),
             .draw = saturationChart}};
}

} // namespace attention::figures
