#include "ui/render/draw/axes.h"

#include "core/base/number_format.h"
#include "core/scene/slider_range.h"

#include <numeric>

namespace attention {
namespace {

double tickStep(double span, double ticks, bool isWhole = false) {
    const double power = std::pow(10.0, std::floor(std::log10(span / ticks)));
    for (double step : {1.0, 2.0, 2.5, 5.0})
        if (step * power * ticks >= span && (!isWhole || std::fmod(step * power, 1) == 0))
            return step * power;
    return 10 * power;
}

constexpr double legendPitch = 22;

// The width of each entry, line by line.
std::vector<std::vector<double>> legendLines(const Sheet &sheet, const QStringList &names,
                                             double width) {
    std::vector<std::vector<double>> lines;
    double used = 0;
    for (const QString &name : names) {
        const double own = std::min(textWidth(name.left(80), Face::Digits, sheet.legible(14)) + 23,
                                    std::max(width / 2, 60.0));
        if (lines.empty() || used + own > width) {
            lines.emplace_back();
            used = 0;
        }
        lines.back().push_back(own);
        used += own;
    }
    return lines;
}

} // namespace

Interval steadyAxis(Sheet &sheet, const QString &key, Interval data) {
    static constexpr double farthest = 1e300; // Keeps the axis's length finite.
    const auto end = [](double value) {
        return value > 0 ? niceCeiling(std::min(value, farthest)) : 0;
    };
    Interval fresh{-end(-data.low), end(data.high)};
    if (const double span = data.high - data.low; (data.low > 0 || data.high < 0) &&
                                                  span > 1e-4 * (fresh.high - fresh.low) &&
                                                  span < farthest) {
        const double step = tickStep(span, 3);
        fresh = {step * std::floor(data.low / step - 0.3),
                 step * std::ceil(data.high / step + 0.3)};
    }
    if (fresh.low == fresh.high)
        fresh.high = 1;
    const Interval held = sheet.steady(key, [&] { return fresh; });
    return {std::min(held.low, fresh.low), std::max(held.high, fresh.high)};
}

void drawChartTitle(Sheet &sheet, const QString &title, QRectF &area) {
    if (!title.isEmpty())
        sheet.text(title, takeTop(area, 28),
                   {sheet.legible(16), sheet.theme.ink, Face::Bold, Qt::AlignHCenter});
}

double legendHeight(const Sheet &sheet, const QStringList &names, double width) {
    return names.isEmpty() ? 0 : 6 + legendPitch * double(legendLines(sheet, names, width).size());
}

void drawLegend(Sheet &sheet, const QStringList &names, const std::vector<QRgb> &colours,
                QRectF &area) {
    QRectF rest = takeTop(area, legendHeight(sheet, names, area.width()));
    int index = 0;
    for (const std::vector<double> &widths : legendLines(sheet, names, area.width())) {
        QRectF line = takeTop(rest, legendPitch).translated(0, 1);
        const double spare = line.width() - std::reduce(widths.begin(), widths.end());
        const double gap = std::min(12.0, spare / double(widths.size()));
        takeLeft(line, (spare - gap * double(widths.size() - 1)) / 2);
        for (const double width : widths) {
            QRectF entry = takeLeft(line, width);
            takeLeft(line, gap);
            sheet.box({takeLeft(entry, 18).left(), entry.center().y() - 6, 12, 12}, colours[index],
                      3);
            sheet.text(names[index++], entry, {sheet.legible(14), sheet.theme.ink, Face::Digits});
        }
    }
}

void drawGridLines(Sheet &sheet, const Plot &plot, Qt::Orientation axis, bool counts) {
    const bool horizontal = axis == Qt::Horizontal;
    const Interval range = horizontal ? plot.x : plot.y;
    const QRectF &rect = plot.rect;
    const double ticks = std::clamp(horizontal ? rect.width() / 64 : rect.height() / 44, 2.0, 6.0);
    const double step = tickStep(range.high - range.low, ticks, counts),
                 first = std::ceil(range.low / step - 1e-9);
    const TextStyle style{sheet.legible(13), sheet.theme.muted, Face::Regular,
                          horizontal ? Qt::AlignHCenter : Qt::AlignRight};
    for (int index = 0; index < 12 && (first + index) * step <= range.high + step * 1e-9; ++index) {
        const double value = (first + index) * step;
        const QPointF at = plot.map({value, value});
        const QRgb colour = value == 0 ? sheet.theme.muted : sheet.theme.rule;
        sheet.box(horizontal ? QRectF(at.x() - 0.5, rect.top(), 1, rect.height())
                             : QRectF(rect.left(), at.y() - 0.5, rect.width(), 1),
                  colour);
        sheet.text(formatTrimmed(value, 6),
                   horizontal ? QRectF(at.x() - 32, rect.bottom() + 4, 64, 18)
                              : QRectF(rect.left() - 54, at.y() - 9, 49, 18),
                   style);
    }
}

QRectF plotArea(const Sheet &sheet, const QRectF &area) {
    return area.adjusted(sheet.legible(14) * 4.2, 12, -16, -46);
}

std::array<QRectF, 2> drawAxisTitles(Sheet &sheet, const Plot &plot, const QString &x,
                                     const QString &y) {
    const TextStyle style{sheet.legible(14), sheet.theme.muted, Face::Regular, Qt::AlignHCenter};
    const QRectF &rect = plot.rect;
    const QRectF below(rect.left() - 40, rect.bottom() + 24, rect.width() + 56, 22);
    const QRectF beside(rect.left() - style.size * 4.2, rect.top() - 10, 18, rect.height() + 30);
    sheet.text(x, below, style);
    sheet.upwardText(y, beside, style);
    return {below, beside};
}

} // namespace attention
