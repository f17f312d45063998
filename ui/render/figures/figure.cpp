#include "ui/render/figures/figure.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/scene/wording.h"
#include "core/teach/placeholders.h"
#include "core/teach/pooled_weights.h"
#include "core/teach/sentences.h"
#include "ui/render/draw/heatmap.h"
#include "ui/render/draw/paragraph.h"
#include "ui/render/draw/room.h"
#include "ui/render/draw/trace.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/parts.h"

namespace attention {
namespace {

constexpr double panelRoom = 126, proseSize = 16;
constexpr int mostProseLines = 3;

// Beside a running model's prediction, the arithmetic has one line.
double standingRoom(const Sheet &sheet, const FigureInfo &figure) {
    const std::optional<ModelSource> &model = sheet.scene.model;
    return figure.picksTokens && model && model->prediction.sorted ? 88 : panelRoom;
}

QList<const FigureInfo *> variantsOf(const Sheet &sheet, const FigureInfo &figure) {
    QList<const FigureInfo *> variants;
    for (const FigureInfo &other : allFigures())
        if (other.page == figure.page && hasFigure(sheet.scene, sheet.frame.head(), other.name))
            variants << &other;
    return variants;
}

// A page's variants, as tabs at the right end of `strip`; or all across it, for a finger.
void drawTabs(Sheet &sheet, const FigureInfo &figure, QRectF &strip, bool fills) {
    const QList<const FigureInfo *> variants = variantsOf(sheet, figure);
    const double size = sheet.legible(14.5), gap = 4, height = fills ? 44 : 30;
    double words = 0;
    for (const FigureInfo *tab : variants)
        words += textWidth(tab->tab, Face::Regular, size) + gap;
    const double padding = fills ? (strip.width() + gap - words) / double(variants.size()) : 22;
    QRectF rest = takeRight(strip, words + padding * double(variants.size()) - gap);
    takeRight(strip, 8);
    for (const FigureInfo *tab : variants) {
        const QRectF reach = takeLeft(rest, textWidth(tab->tab, Face::Regular, size) + padding);
        const QRectF rect(reach.left(), reach.center().y() - height / 2, reach.width(), height);
        const bool chosen = tab->name == figure.name;
        sheet.box(
            rect,
            chosen ? mix(sheet.theme.background, sheet.theme.accent, 0.14) : sheet.theme.panel, 7);
        sheet.text(
            tab->tab, rect,
            {size, chosen ? sheet.theme.accent : sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
        sheet.hotspot(
            {.rect = reach, .tip = tab->title, .action = Hotspot::ShowFigure, .figure = tab->name});
        takeLeft(rest, gap);
    }
}

void drawHeading(Sheet &sheet, const FigureInfo &figure, QRectF &area) {
    sheet.layer("heading");
    const int head = sheet.frame.head();
    const bool narrow = sheet.isNarrow();
    QRectF strip =
        takeTop(area, narrow && figure.formulas.isEmpty() ? 46 : 60).adjusted(0, 0, 0, -6);
    // On a phone the table comes before its heatmaps anyway, and needs the room.
    if (sheet.options.interactive && variantsOf(sheet, figure).size() > 1 &&
        (!narrow || figure.chapter != Chapter::BigPicture)) {
        QRectF own = narrow ? takeTop(area, 54) : QRectF();
        drawTabs(sheet, figure, narrow ? own : strip, narrow);
    }
    if (sheet.options.title) {
        const Phrase heading{.kind = Phrase::Heading,
                             .key = headingKey(figure.page),
                             .usual = sheet.options.interactive
                                          ? figureNamed(sheet.scene, head, figure.page).title
                                          : figure.title};
        const QRectF title =
            sheet.text(phraseText(sheet.scene, heading), strip, {25, sheet.theme.ink, Face::Bold});
        sheet.mark(title, heading);
        takeLeft(strip, title.width() + 26);
    }
    // Short of room, only the last of several formulas has its shapes.
    const bool allShapes =
        strip.width() > 270 * double(figure.formulas.size()) || figure.keepsShapes;
    for (Stage stage : figure.formulas) {
        const MathBox formula(figure.formula ? sheet.oriented(figure.formula(sheet.scene))
                                             : sheet.formula(stage));
        if (!sheet.options.formula || formula.width * 18 > strip.width())
            break;
        takeLeft(strip, drawMath(sheet, formula, strip, 23).width() + 14);
        const QString shapes = sheet.shapes(stage);
        if (const double width = textWidth(shapes, Face::Regular, 15);
            width < strip.width() && (allShapes || stage == figure.formulas.last()))
            sheet.text(shapes, takeLeft(strip, width + 26).translated(0, 1),
                       {15, sheet.theme.muted});
    }
}

// A picture that leaves the window must say which model, layer and head it is of.
void drawSource(Sheet &sheet, const FigureInfo &figure, QRectF &area) {
    QStringList parts;
    if (const auto &model = sheet.scene.model)
        parts << model->title();
    if (sheet.scene.layerCount() > 1 && figure.dependsOnHead)
        parts << tr("Layer %1").arg(sheet.scene.shownLayer() + 1);
    const bool isMean = poolingOf(sheet.frame.view()).value_or(Pooling()).meanOfHeads;
    if (sheet.scene.headCount() > 1 && figure.dependsOnHead && !isMean)
        parts << isolated(headName(sheet.scene, sheet.frame.head()));
    sheet.layer("source");
    if (!parts.isEmpty())
        sheet.text(parts.join(" · "), takeTop(area, 18),
                   {15, sheet.theme.muted, Face::Regular, Qt::AlignRight});
}

// Room is set by the text before its placeholders are filled, so a drag cannot change it.
double proseHeight(const Sheet &sheet, const QString &prose, double width) {
    const Paragraph paragraph(richStandIns(prose), {proseSize}, width);
    const bool isCut = !sheet.isNarrow() && paragraph.lineCount() > mostProseLines;
    return isCut ? mostProseLines * proseSize * lineSpacing : paragraph.height();
}

QString shownProse(const Sheet &sheet, const FigureInfo &figure) {
    const QString prose = proseOf(sheet.scene, figure);
    return sheet.options.interactive ? joinWords({prose, figure.hint}) : prose;
}

void drawProse(Sheet &sheet, const FigureInfo &figure, const QString &prose, const QRectF &rect) {
    sheet.layer("prose");
    if (prose.isEmpty())
        return;
    const Paragraph paragraph =
        Paragraph::fitted(richTextOf(sheet.frame, prose), {proseSize, sheet.theme.muted},
                          rect.size(), sheet.legible(0.8 * proseSize));
    paragraph.draw(sheet, rect);
    sheet.mark({rect.topLeft(), QSizeF(rect.width(), std::min(paragraph.height(), rect.height()))},
               {.kind = Phrase::Prose,
                .head = sheet.frame.head(),
                .key = figure.prose.isEmpty() ? figure.page : figure.name,
                .usual = proseOf(sheet.scene, figure)});
}

// The live sentence, with the prose under it, where the arithmetic would otherwise be. Only on the
// screen must it leave room for that.
void drawSummary(Sheet &sheet, const FigureInfo &figure, QRectF &area) {
    const double width = area.width() - 40;
    const QString prose = shownProse(sheet, figure), sentence = figure.summary(sheet);
    const double size =
        std::clamp(std::floor(width / textWidth(sentence + ' ', Face::Regular, 1)), 18.0, 22.0);
    const bool isLong = textWidth(sentence, Face::Regular, size) > width;
    const double below = proseHeight(sheet, prose, width),
                 above = isLong ? 2 * size * lineSpacing : 34;
    const QRectF panel =
        takeBottom(area, sheet.options.interactive ? standingRoom(sheet, figure)
                                                   : std::min(panelRoom, above + below + 32))
            .adjusted(0, 8, 0, 0);
    sheet.layer("trace/panel", Layer::Backdrop);
    sheet.box(panel, sheet.theme.panel, 10);
    QRectF rest = panel.adjusted(20, 0, -20, 0);
    takeTop(rest, std::max(0.0, rest.height() - above - below) / 2);
    sheet.layer("summary");
    sheet.paragraph(sentence, takeTop(rest, above), {size, sheet.theme.ink});
    drawProse(sheet, figure, prose, rest);
}

void drawPanel(Sheet &sheet, const FigureInfo &figure, QRectF &area) {
    const FigureOptions &options = sheet.options;
    const bool roomy = options.interactive || (options.prose && area.height() > 600);
    if (figure.summary && options.prose && !sheet.tracedCell())
        drawSummary(sheet, figure, area);
    else if (options.interactive || sheet.tracedCell())
        drawTrace(sheet, takeBottom(area, roomy ? standingRoom(sheet, figure) : shortTraceRoom)
                             .adjusted(0, 8, 0, 0));
}

} // namespace

void drawFigure(Sheet &sheet, const QRectF &area) {
    const FigureOptions &options = sheet.options;
    const FigureInfo &figure = figureOf(sheet.scene, sheet.frame.view());
    const bool narrow = sheet.isNarrow();
    sheet.keysZoomWithQueries = figure.keysZoomWithQueries;
    QRectF rest = area;
    if (narrow)
        traceWhenStacked(sheet);
    else
        drawPanel(sheet, figure, rest);
    if (!options.interactive && (options.title || options.formula))
        drawSource(sheet, figure, rest);
    if (figure.heading != FigureInfo::NoHeading &&
        (options.title || (options.formula && figure.heading == FigureInfo::WithFormula)))
        drawHeading(sheet, figure, rest);
    if (const int head = sheet.frame.head(); figure.dependsOnHead && sheet.scene.isOff(head))
        figures::drawSentence(sheet, "off",
                              tr("%1 is switched off: whatever its weights, its output is 0.")
                                  .arg(isolated(headName(sheet.scene, head))),
                              rest);
    if (sheet.frame.view().comparison != Comparison::Off && options.prose)
        figures::drawSentence(sheet, "change", changeSentence(sheet.frame), rest);

    // On a narrow screen a drawing comes before the words about it, so that it is in sight.
    const QString prose = options.prose ? shownProse(sheet, figure) : QString();
    const double height = proseHeight(sheet, prose, rest.width());
    const bool proseWaits = figure.summary || (narrow && !figure.beats.isEmpty());
    if (options.prose && !proseWaits)
        drawProse(sheet, figure, prose, takeTop(rest, height > 0 ? height + 12 : 0));
    if (options.prose && narrow && figure.summary) {
        sheet.layer("summary");
        // Two lines are kept for it, so that the drawing holds still unless it needs more.
        constexpr double twoLines = 48;
        const Paragraph summary = Paragraph::fitted({figure.summary(sheet)}, {18, sheet.theme.ink},
                                                    {rest.width(), twoLines}, sheet.legible(14.4));
        takeTop(rest, 4);
        summary.draw(sheet, takeTop(rest, std::max(twoLines, summary.height())));
    }
    figure.draw(sheet, rest);
    if (options.prose && narrow && proseWaits)
        drawProse(sheet, figure, prose, roomBelow(sheet, area, height));
    endStack(sheet, rest);
    drawOutlines(sheet);
}

Picture composeFigure(const Frame &frame, const Theme &theme, const FigureOptions &options,
                      QSizeF size, SteadyScales *scales) {
    Sheet sheet(frame, theme, options, size, scales);
    const double top = options.interactive ? 2 : 14, side = sheet.isNarrow() ? 12 : 20;
    drawFigure(sheet, QRectF({}, sheet.picture.size).adjusted(side, top, -side, -14));
    return std::move(sheet.picture);
}

} // namespace attention
