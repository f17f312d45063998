#include "ui/render/figures/parts.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/teach/cost.h"
#include "ui/render/draw/axes.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/shapes.h"
#include "ui/render/figures/layer/stream_bars.h"

namespace attention::figures {
namespace {

// Before them there are only symbols, so a class can be asked to work the amounts out.
enum Beat { Substitute, Total };

QString amountOf(const Sheet &sheet, Measure measure, double amount) {
    return sheet.frame.beat(Total) > 0 ? formatAmount(measure, amount) : "?";
}

Cost costOf(const Sheet &sheet) {
    return {sheet.scene, sheet.frame.view().framing.sizes};
}

// What each symbol stands for, in lines that take their room from the top of `area`.
void drawSizes(Sheet &sheet, const Cost &cost, QRectF &area) {
    sheet.layer("cost/sizes");
    const TextStyle style = quietStyle(sheet, Qt::AlignLeft);
    const double size = 1.2 * style.size, pitch = 1.55 * style.size;
    QStringList spoken;
    QRectF line;
    for (const Cost::Size &entry : cost.legend(sheet.frame.beat(Total) > 0)) {
        const MathBox symbol(entry.symbol);
        const double words = textWidth(entry.meaning, style.face, style.size) + 1;
        if (line.width() < symbol.width * size + 5 + words)
            line = takeTop(area, pitch);
        takeLeft(line, drawMath(sheet, symbol, line, size).width() + 5);
        sheet.text(entry.meaning, takeLeft(line, words), style);
        takeLeft(line, 16);
        spoken << labelled(toText(entry.symbol), entry.meaning);
    }
    sheet.say(spoken.join("; "));
    takeTop(area, 8);
}

// Lengths up to twice the present one, with the corner that a window makes.
std::vector<double> lengthsFor(const Cost &cost, Measure measure) {
    const int steps = measure == Measure::Operations ? 20 : 1;
    std::vector<double> lengths;
    for (int step = 0; step <= steps; ++step)
        lengths.push_back(2 * cost.tokens() * step / steps);
    if (const double corner = cost.window(measure); corner > 0 && corner < lengths.back())
        lengths.insert(std::ranges::lower_bound(lengths, corner), corner);
    return lengths;
}

// The terms lie one on another. A dashed line is what the cache would be without its savings.
void drawCurves(Sheet &sheet, const Cost &cost, Measure measure, const QRectF &room) {
    const Theme &theme = sheet.theme;
    const double end = 2 * cost.tokens(), own = cost.atLength(end).total(measure);
    const double plain =
        measure == Measure::Cache ? cost.unshared().atLength(end).total(measure) : own;
    const double highest = plain > 0 ? (measure == Measure::Parameters ? 1.3 : 1.03) * plain : 1;
    const Unit unit = unitFor(measure, highest / 2);
    const Plot plot{
        room.adjusted(3.2 * sheet.legible(13), 30, -16, -42), {0, end}, {0, highest / unit.size}};
    if (plot.rect.height() < 30)
        return;
    if (sheet.frame.beat(Total) == 0) {
        drawFrame(sheet, plot.rect, theme.hatch, 1, true);
        return;
    }
    const Faded faded(sheet, eased(sheet, Total));
    const auto at = [&](double length, double amount) {
        return plot.map({length, amount / unit.size});
    };
    drawGridLines(sheet, plot, Qt::Vertical);
    // The present length, and its double.
    const QRectF ticks(plot.rect.left(), plot.rect.bottom() + 4, plot.rect.width(), 18);
    sheet.text(formatAmount(Measure::Parameters, cost.tokens()), ticks,
               {sheet.legible(13), theme.ink, Face::Bold, Qt::AlignHCenter});
    drawFitting(sheet, {formatAmount(Measure::Parameters, end)},
                ticks.adjusted(0.72 * ticks.width(), 0, 6, 0),
                {sheet.legible(13), theme.muted, Face::Regular, Qt::AlignRight});
    sheet.text(unit.name.isEmpty() ? QString() : tr("axis: %1").arg(unit.name),
               {room.left(), room.top(), room.width() / 2, 20}, quietStyle(sheet, Qt::AlignLeft));
    drawFitting(sheet, {tr("tokens")}, ticks.translated(0, 19), quietStyle(sheet));

    const std::vector<Cost::Term> terms = cost.terms(measure);
    std::vector<QPolygonF> edges(terms.size() + 1);
    for (const double length : lengthsFor(cost, measure)) {
        double sum = 0;
        auto edge = edges.begin();
        *edge << at(length, 0);
        for (const Cost::Term &term : cost.atLength(length).terms(measure)) {
            sum += term.value();
            *++edge << at(length, sum);
        }
    }
    for (std::size_t index = 0; index < terms.size(); ++index) {
        QPolygonF round = edges[index];
        std::ranges::reverse(round);
        QPainterPath band, top;
        band.addPolygon(edges[index + 1] + round);
        top.addPolygon(edges[index + 1]);
        sheet.stroke(band, withAlpha(partColour(sheet.theme, terms[index].role), 0.4), 0);
        sheet.stroke(top, partColour(sheet.theme, terms[index].role), 2.6);
    }
    if (plain > own) {
        sheet.line(at(0, 0), at(end, plain), theme.muted, 1.8, true);
        drawFitting(sheet, {tr("dashed: unshared, and all kept"), tr("dashed: no savings")},
                    {room.left() + 84, room.top(), room.width() - 84, 20},
                    quietStyle(sheet, Qt::AlignRight));
    }
    const QPointF now = at(cost.tokens(), cost.total(measure));
    sheet.line({now.x(), plot.rect.bottom()}, now, theme.ink, 1.2);
    drawDisc(sheet, now, 6, theme.ink);
}

void drawTotal(Sheet &sheet, const Cost &cost, Measure measure, QRectF &area, double size) {
    drawFitting(sheet, {measureTitle(measure)}, takeTop(area, 22),
                boldStyle(sheet, Role::Neutral, Qt::AlignLeft));
    const QString total = amountOf(sheet, measure, cost.total(measure));
    const QRectF rect = takeTop(area, 1.3 * size);
    if (sheet.options.numbers)
        sheet.text(total, rect,
                   {std::min(size, (rect.width() - 1) / textWidth(total, Face::Bold, 1)),
                    sheet.theme.accent, Face::Bold});
}

// A term's name and amount, then its formula in symbols and in numbers, each where it can be read.
void drawTerm(Sheet &sheet, const Cost::Term &term, Measure measure, QRectF rect, int lines) {
    const double pitch = rect.height() / lines;
    QRectF first = takeTop(rect, pitch);
    const TextStyle style{sheet.legible(std::min(18.0, 0.62 * pitch)), sheet.theme.ink};
    sheet.box(rectAround({takeLeft(first, 18).left() + 6, first.center().y()}, {12, 12}),
              partColour(sheet.theme, term.role), 3);
    const QString amount = amountOf(sheet, measure, term.value());
    takeLeft(first, sheet.text(term.name, first, style).width() + 0.8 * style.size);
    if (sheet.options.numbers)
        drawFitting(sheet, {amount}, first, {style.size, sheet.theme.muted});
    const MathBox symbols(term.symbols), numbers(term.numbers);
    const auto fits = [&](const MathBox &box) {
        return rect.height() > pitch / 2 &&
               box.sizeWithin({rect.width(), pitch}, 24) >= sheet.options.smallestText;
    };
    const auto draw = [&](const MathBox &box) {
        drawMath(sheet, box, takeTop(rect, pitch), std::max(0.76 * pitch, sheet.legible(15)));
    };
    // With one line for both, the numbers take the symbols' place.
    const bool hasNumbers =
        sheet.options.numbers && sheet.frame.beat(Substitute) > 0 && fits(numbers);
    if (sheet.options.formula && (lines > 2 || !hasNumbers) && fits(symbols))
        draw(symbols);
    const Faded faded(sheet, eased(sheet, Substitute));
    if (hasNumbers)
        draw(numbers);
    sheet.picture.layers.back().spoken +=
        QString("%1: %2 = %3 = %4. ")
            .arg(term.name, toText(term.symbols), toText(term.numbers), amount);
}

void drawTerms(Sheet &sheet, const Cost &cost, Measure measure, QRectF &area, double pitch,
               int lines) {
    sheet.layer("cost/terms/" + measureNames().at(int(measure)));
    for (const Cost::Term &term : cost.terms(measure)) {
        drawTerm(sheet, term, measure, takeTop(area, lines * pitch), lines);
        takeTop(area, 0.2 * pitch);
    }
}

void overview(Sheet &sheet, const QRectF &whole) {
    const Cost cost = costOf(sheet);
    QRectF area = whole;
    drawSizes(sheet, cost, area);
    // Short of height, the formulas give way a line at a time.
    const auto most = double(std::max<std::size_t>(2, cost.terms(Measure::Parameters).size()));
    const double pitch = 1.45 * sheet.legible(15), height = sheet.isNarrow() ? 440 : area.height();
    const int lines = std::clamp(int((height - 215) / most / pitch - 0.2), height > 260 ? 2 : 1, 3);
    const double width = (area.width() - 2 * 24) / 3;
    for (const Measure measure : allMeasures) {
        const QString name = measureNames().at(int(measure));
        const double count = sheet.isNarrow() ? double(cost.terms(measure).size()) : most;
        const double ofTerms = count * (lines + 0.2) * pitch;
        QRectF room =
            roomBelow(sheet, takeSide(sheet, area, Qt::LeftEdge, width, 24), 62 + ofTerms);
        sheet.layer("cost/total/" + name);
        sheet.hotspot({.rect = room,
                       .action = Hotspot::ShowFigure,
                       .figure = QString(costFigure) + '/' + name});
        drawTotal(sheet, cost, measure, room, 30);
        QRectF terms = takeBottom(room, ofTerms);
        if (!sheet.isNarrow()) {
            sheet.layer("cost/curve/" + name, Layer::Table);
            drawCurves(sheet, cost, measure, room.adjusted(0, 0, 0, -6));
        }
        drawTerms(sheet, cost, measure, terms, pitch, lines);
    }
    if (!sheet.isNarrow())
        return;
    // Stacked, the curves come last, so that the three totals are in sight together.
    for (const Measure measure : allMeasures) {
        QRectF room = roomBelow(sheet, area, 240);
        sheet.layer("cost/curve/" + measureNames().at(int(measure)), Layer::Table);
        drawFitting(sheet, {measureTitle(measure)}, takeTop(room, 22),
                    boldStyle(sheet, Role::Neutral, Qt::AlignLeft));
        drawCurves(sheet, cost, measure, room);
    }
}

FigureInfo::Body closeUp(Measure measure) {
    return [measure](Sheet &sheet, const QRectF &whole) {
        const Cost cost = costOf(sheet);
        QRectF area = whole;
        drawSizes(sheet, cost, area);
        const auto count = double(cost.terms(measure).size());
        const bool hasNote = measure == Measure::Operations;
        QRectF words = roomBelow(
            sheet, takeSide(sheet, area, Qt::LeftEdge, 0.52 * area.width(), 26), 130 + 96 * count);
        sheet.layer("cost/total");
        if (const QString amount = amountOf(sheet, measure, cost.lastToken()); hasNote)
            drawFitting(sheet,
                        {tr("The last token alone, with a cache: %1").arg(amount),
                         tr("Last token: %1").arg(amount)},
                        takeBottom(words, 26), {sheet.legible(16), sheet.theme.ink});
        const double total = words.height() > 330 ? 46 : 32;
        const double pitch = std::min(34.0, (words.height() - 26 - 1.3 * total) / count / 3.2);
        takeTop(words, std::max(0.0, words.height() - 26 - 1.3 * total - 3.2 * count * pitch) / 3);
        drawTotal(sheet, cost, measure, words, total);
        takeTop(words, 4);
        drawTerms(sheet, cost, measure, words, std::max(pitch, 1.1 * sheet.legible(15)),
                  pitch < 1.1 * sheet.legible(15) ? 2 : 3);
        sheet.layer("cost/curve", Layer::Table);
        drawCurves(sheet, cost, measure, roomBelow(sheet, area, 300));
    };
}

QString summary(const Sheet &sheet) {
    const Cost cost = costOf(sheet), twice = cost.atLength(2 * cost.tokens());
    if (sheet.frame.beat(Total) == 0 || cost.total(Measure::Cache) == 0)
        return tr("What would a text of twice the length cost?");
    const auto growth = [&](Measure measure) {
        return formatTrimmed(twice.total(measure) / cost.total(measure), 2);
    };
    return tr("Twice the length: the same parameters, %1 × the work and %2 × the cache.")
        .arg(growth(Measure::Operations), growth(Measure::Cache));
}

} // namespace

QList<FigureInfo> costPage() {
    QList<FigureInfo> views{
        {.name = costFigure,
         .title = tr("What it costs"),
         .tab = tr("All"),
         .brief = tr("Cost"),
         .applies = needs(Stage::Scores),
         .prose = tr("Embeddings are not counted. Each curve runs to twice the present length, "
                     "which the dot marks."),
         .draw = overview},
        {.name = "page:cost/parameters",
         .title = tr("Parameters"),
         .tab = tr("Parameters"),
         .prose = tr("The numbers that the layers learn. Embeddings are not counted."),
         .draw = closeUp(Measure::Parameters)},
        {.name = "page:cost/operations",
         .title = tr("Operations"),
         .tab = tr("Operations"),
         .prose = tr("Each token meets each entry of the matrices once, and each query meets each "
                     "key. Without a window, the second part grows with the square of the length."),
         .draw = closeUp(Measure::Operations)},
        {.name = "page:cost/cache",
         .title = tr("The size of the cache"),
         .tab = tr("Cache"),
         .prose = tr("Each layer keeps a key and a value for each token and key group. Shared keys "
                     "and a window make that less."),
         .draw = closeUp(Measure::Cache)}};
    for (FigureInfo &view : views) {
        view.dependsOnHead = false;
        view.summary = summary;
        view.beats = {tr("The sizes go into the formulas"), tr("The totals, and how they grow")};
    }
    return views;
}

} // namespace attention::figures
