#include "ui/render/draw/cell_numbers.h"

#include "core/base/number_format.h"
#include "ui/render/draw/colour_scale.h"

namespace attention {
namespace {

constexpr double largestNumber = 34;
constexpr double arrowEms = 1, noteEms = 2; // Of "▲", and of "▲ +" or "was ".

bool mayFitNumbers(const Sheet &sheet, QSizeF cell) {
    return sheet.options.numbers && cell.height() >= 1.05 * sheet.options.smallestText;
}

} // namespace

NumberStyle fitNumbers(const Sheet &sheet, const Heatmap &heatmap, QSizeF cell, Interval range) {
    if (!mayFitNumbers(sheet, cell))
        return {};
    const double smallest = sheet.options.smallestText;
    const double tallest = sheet.legible(
        std::min(heatmap.numberSize > 0 ? heatmap.numberSize : largestNumber,
                 std::max(0.36 * cell.height(), std::min(0.72 * cell.height(), 17.0))));
    const int wanted = sheet.frame.view().decimals;
    const bool fine = range.high < 1 || heatmap.stage == Stage::Weights;
    const int fewest = std::min(wanted, range.high > 10 ? 0 : fine ? 2 : 1);
    const bool marked = heatmap.showsChange(sheet);
    for (int decimals = wanted; decimals >= fewest; --decimals) {
        const double widest = (range.low < 0 ? -0.9 : 0.9) * range.high;
        double ems = textWidth(formatShown(widest, decimals), Face::Digits, 1);
        const bool below = marked && cell.height() - 4 >= 2.2 * smallest &&
                           (ems + noteEms) * smallest <= cell.width() - 4;
        ems += marked && !below ? arrowEms : 0;
        const double roomy = 0.76 * cell.width() / ems,
                     tight = (cell.width() - std::min(7.0, 0.11 * cell.width())) / ems;
        const double size = std::min({tallest, std::max(roomy, sheet.legible(13)), tight});
        if (size >= smallest)
            return {size, decimals, below};
    }
    return {};
}

void shareNumberSize(Sheet &sheet, const std::vector<std::pair<Heatmap *, QSizeF>> &neighbours) {
    if (neighbours.size() < 2)
        return;
    double shared = largestNumber;
    for (const auto &[heatmap, size] : neighbours) {
        const QSizeF cell(
            size.width() / sheet.span(heatmap->acrossAxis(sheet), heatmap->head).count,
            size.height() / sheet.span(heatmap->downAxis(sheet), heatmap->head).count);
        if (!mayFitNumbers(sheet, cell))
            continue;
        const Interval range = colourScale(sheet, heatmap->stage, heatmap->head).range;
        if (const double own = fitNumbers(sheet, *heatmap, cell, range).size; own > 0)
            shared = std::min(shared, own);
    }
    for (const auto &[heatmap, size] : neighbours)
        heatmap->numberSize = shared;
}

} // namespace attention
