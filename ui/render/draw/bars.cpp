#include "ui/render/draw/bars.h"

#include "core/base/number_format.h"
#include "core/teach/explain.h"
#include "ui/render/draw/axes.h"
#include "ui/render/draw/room.h"

namespace attention {
namespace {

constexpr double furniture = 82; // Title, legend and tick labels.
constexpr double dotRadius = 11;

// From the far end of the negative parts to that of the positive ones.
Interval reachOf(const BarChart::Bar &bar) {
    Interval reach{0, 0};
    if (!bar.isHidden)
        for (double part : bar.parts)
            (part < 0 ? reach.low : reach.high) += part;
    return reach;
}

void drawDots(Sheet &sheet, const BarChart &chart, const Plot &plot) {
    const double pitch = plot.rect.height() / double(chart.bars.size()),
                 radius = std::min(dotRadius, 0.4 * pitch);
    double y = plot.rect.top() - pitch / 2;
    for (const BarChart::Bar &bar : chart.bars) {
        y += pitch;
        if (!bar.cell)
            continue;
        sheet.box({plot.rect.left(), y - 1.5, plot.rect.width(), 3}, sheet.theme.rule, 1.5);
        if (bar.isHidden)
            continue;
        const QRgb colour = chart.colours[&bar - chart.bars.data()];
        const auto dot = [&](double value, QRgb fill) {
            sheet.box({plot.map({value, 0}).x() - radius, y - radius, 2 * radius, 2 * radius}, fill,
                      radius);
        };
        if (bar.old)
            dot(*bar.old, withAlpha(colour, 0.3));
        dot(reachOf(bar).low + reachOf(bar).high, colour);
    }
}

} // namespace

void BarChart::addCell(const Sheet &sheet, const QString &label, const Cell &cell, int colour) {
    Bar bar{label, std::vector<double>(colours.size()), sheet.shown(cell), cell};
    bar.isHidden = sheet.frame.isHidden(cell);
    bar.parts[colour] = sheet.frame.snapshot().value(cell);
    if (const Snapshot *baseline = sheet.frame.baseline(cell.stage, cell.head);
        baseline && !bar.isHidden)
        bar.old = baseline->value(cell);
    bars.push_back(std::move(bar));
}

int barsThatFit(const Sheet &sheet, const QRectF &area) {
    if (sheet.isNarrow())
        return 12;
    return std::clamp(int((area.height() - furniture) / (sheet.legible(13) * 1.4)), 2, 24);
}

void drawBars(Sheet &sheet, const BarChart &chart, const QRectF &room) {
    const int count = int(chart.bars.size());
    const QRectF area = roomBelow(sheet, room, furniture + count * (chart.paired ? 19.0 : 32.0));
    sheet.layer(chart.key + "/frame");
    const double pitch = std::min(96.0, (area.height() - furniture) / count);
    const double slack = (area.height() - furniture - pitch * count) / 2;
    QRectF rest = area.adjusted(0, slack, 0, -slack);
    drawChartTitle(sheet, chart.title, rest);
    drawLegend(sheet, chart.legend, chart.colours, rest);

    // Short of room, a pair's totals share a line too.
    const int perLabel = chart.paired ? 2 : 1,
              perLine = pitch < 1.3 * sheet.legible(13) ? perLabel : 1;
    double labelEms = 0;
    for (int index = 0; index < count; index += perLabel)
        labelEms =
            std::max(labelEms, textWidth(chart.bars[index].label.left(80), Face::Regular, 1));
    const double labelRoom = 0.56 * area.width() - 10;
    const double size =
        sheet.legible(std::min({pitch > 50 && area.width() > 330 ? 18.0 : 15.0,
                                perLine * pitch * 0.72, labelRoom / std::max(labelEms, 1.0)}));
    Interval data{0, 0};
    for (const BarChart::Bar &bar : chart.bars) {
        data.low = std::min({data.low, reachOf(bar).low, bar.old.value_or(0)});
        data.high = std::max({data.high, reachOf(bar).high, bar.old.value_or(0)});
    }
    const QRectF labels = takeLeft(rest, std::min(labelEms * size, labelRoom) + 10);
    const Interval range = chart.range ? *chart.range : steadyAxis(sheet, chart.key, data);
    const QString widest =
        formatShown(-std::max(-range.low, range.high), sheet.frame.view().decimals);
    const double totalWidth =
        textWidth(widest, Face::Digits, size) + (perLine > 1 && range.low == 0 ? 0 : 6);
    const QRectF totals = takeRight(rest, perLine * totalWidth);
    takeBottom(rest, 24);
    if (chart.dots)
        rest.adjust(dotRadius, 0, -dotRadius, 0);
    if (rest.isEmpty())
        return;
    Plot plot{rest, range, {-0.5, count - 0.5}};
    drawGridLines(sheet, plot, Qt::Horizontal);
    for (std::size_t part = 0; part < chart.colours.size(); ++part) {
        Series series{Series::Bars, {}, chart.colours[part]};
        for (auto bar = chart.bars.rbegin(); bar != chart.bars.rend(); ++bar)
            series.points << QPointF(bar->isHidden ? 0 : bar->parts[part], 0);
        plot.series.push_back(std::move(series));
    }
    sheet.layer(chart.key);
    if (chart.dots)
        drawDots(sheet, chart, plot);
    else
        sheet.add(plot, rest.adjusted(-2, -2, 2, 2));

    const double height = rest.height() / count;
    for (int index = 0; index < count; ++index) {
        const BarChart::Bar &bar = chart.bars[index];
        const auto strip = [&](const QRectF &column) {
            return QRectF(column.left(), rest.top() + index * height, column.width(), height);
        };
        const bool traced = bar.cell && bar.cell == sheet.tracedCell();
        const int place = index % perLine;
        const auto line = [&](const QRectF &column) {
            return strip(column).adjusted(0, -place * height, 0, (perLine - 1 - place) * height);
        };
        if (index % perLabel == 0)
            sheet.text(bar.label, strip(labels).adjusted(0, 0, -8, (perLabel - 1) * height),
                       {size, sheet.theme.ink, Face::Regular, Qt::AlignRight});
        const QRectF total =
            line(totals).adjusted(place * totalWidth, 0, (place + 1 - perLine) * totalWidth, 0);
        const QRgb ink = perLine > 1 && bar.cell
                             ? sheet.theme.colour(stageInfo(bar.cell->stage).role)
                             : sheet.theme.ink;
        sheet.text(bar.text, total.adjusted(0, 0, -3, 0),
                   {size, ink, Face::Digits, Qt::AlignRight});
        if (bar.startsGroup && index > 0)
            sheet.box({area.left(), strip(rest).top() - 0.5, area.width(), 1}, sheet.theme.rule);
        if (bar.old && !chart.dots) {
            const double zero = plot.map({0, 0}).x(), end = plot.map({*bar.old, 0}).x();
            sheet.outline(QRectF(zero, strip(rest).top() + 0.12 * height, end - zero, 0.76 * height)
                              .normalized(),
                          withAlpha(sheet.theme.ink, 0.55), 1.2);
        }
        if (traced)
            sheet.outline(perLine > 1 ? total.adjusted(2, 0, 1, 0)
                                      : strip(area).adjusted(-3, 0, 1, 0),
                          sheet.theme.ink, 1.6);
        if (!bar.cell)
            continue;
        const QString title = cellTitle(sheet.scene, *bar.cell);
        sheet.hotspot({strip(area).adjusted(0, 0, perLine > 1 ? -totals.width() : 0, 0), title,
                       Hotspot::Select, *bar.cell});
        if (perLine > 1)
            sheet.hotspot({total, title, Hotspot::Select, *bar.cell});
    }
}

} // namespace attention
