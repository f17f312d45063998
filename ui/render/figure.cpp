#include "ui/render/figure.h"

#include "core/figure_catalog.h"
#include "core/formulas.h"
#include "core/sentences.h"
#include "core/wording.h"
#include "ui/render/draw/heatmap.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/product.h"
#include "ui/render/draw/trace.h"
#include "ui/render/figures/figures.h"

namespace attention {
namespace {

using Body = std::function<void(Sheet &, const QRectF &)>;

struct Composition {
    Body body;
    QList<Stage> formulas; // In the heading, with the shapes of the first.
    QList<Stage> readings; // One line for each of the first few rows.
};

Body productOf(Stage stage) {
    return [stage](Sheet &sheet, const QRectF &area) { drawProducts(sheet, {stage}, area); };
}

Body sumsOf(Stage stage) {
    return [stage](Sheet &sheet, const QRectF &area) { figures::sums(sheet, stage, area); };
}

Body beside(Stage stage, void (*chart)(Sheet &, const QRectF &)) {
    return [=](Sheet &sheet, const QRectF &area) {
        figures::heatmapWithChart(sheet, stage, chart, area);
    };
}

const QHash<QString, Composition> &compositions() {
    using enum Stage;
    using namespace figures;
    static const QHash<QString, Composition> table{
        {"overview", {overview}},
        {"overview/large", {overviewLarge}},
        {"page:profiles", {profiles, {X}}},
        {"page:decoders", {decoders, {WQ, WK, WV}}},
        {"page:projections", {projections, {Q, K, V}, {Q, K, V}}},
        {"page:projections/q", {productOf(Q), {Q}, {Q}}},
        {"page:projections/k", {productOf(K), {K}, {K}}},
        {"page:projections/v", {productOf(V), {V}, {V}}},
        {"page:scores", {scores, {Scores}}},
        {"page:scores/sums", {sumsOf(Scores), {Scores}}},
        {"page:scores/scaling", {scaling, {Scaled}}},
        {"page:softmax", {softmax, {Weights}, {Weights}}},
        {"page:softmax/bars", {beside(Weights, rowChart), {Weights}, {Weights}}},
        {"page:softmax/what-if", {beside(Weights, whatIfChart), {Weights}, {Weights}}},
        {"page:output", {productOf(Output), {Output}, {Output}}},
        {"page:output/sums", {sumsOf(Output), {Output}, {Output}}},
        {"page:output/contributions", {beside(Output, contributionsChart), {Output}, {Output}}},
        {"page:before-after", {beforeAfter, {Output}}},
        {"page:before-after/plane", {beforeAfterPlane, {Output}}},
        {"page:full-picture", {fullPicture, {Output}, {Output}}},
        {"page:combined", {combined, {Combined}}},
        {"lines", {lines, {Weights}}},
        {"heads", {heads, {Weights}}},
        {"chart:queries-keys", {queriesKeysChart}},
        {"chart:row", {rowChart}},
        {"chart:what-if", {whatIfChart}},
        {"chart:contributions", {contributionsChart}},
        {"chart:before-after", {beforeAfterChart}},
        {"chart:values", {valuesChart}},
        {"chart:saturation", {saturationChart}},
        {"chart:next-token", {nextTokenChart}},
    };
    return table;
}

// A page's variants, as tabs at the right end of its heading.
void drawTabs(Sheet &sheet, const QString &current, QRectF &strip) {
    const QList<FigureInfo> variants = variantsOf(sheet.scene, sheet.frame.head(), current);
    for (auto tab = variants.crbegin(); variants.size() > 1 && tab != variants.crend(); ++tab) {
        QRectF rect = takeRight(strip, textWidth(tab->tab, Face::Regular, 14.5) + 22);
        rect = {rect.left(), rect.center().y() - 15, rect.width(), 30};
        const bool chosen = tab->name == current;
        sheet.box(
            rect,
            chosen ? mix(sheet.theme.background, sheet.theme.accent, 0.14) : sheet.theme.panel, 7);
        sheet.text(
            tab->tab, rect,
            {14.5, chosen ? sheet.theme.accent : sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
        sheet.hotspot(
            {.rect = rect, .tip = tab->title, .action = Hotspot::ShowFigure, .figure = tab->name});
        takeRight(strip, 4);
    }
}

void drawHeading(Sheet &sheet, const FigureInfo &figure, const Composition &composition,
                 QRectF strip) {
    sheet.layer("heading");
    const int head = sheet.frame.head();
    if (sheet.options.interactive)
        drawTabs(sheet, figure.name, strip);
    if (sheet.options.title) {
        const QString title = sheet.options.interactive
                                  ? figureNamed(sheet.scene, head, pageOf(figure.name)).title
                                  : figure.title;
        takeLeft(strip, sheet.text(title, strip, {25, sheet.theme.ink, Face::Bold}).width() + 26);
    }
    // Short of room, only the last of several formulas has its shapes.
    const bool allShapes =
        strip.width() > 270 * double(composition.formulas.size()) || figure.name == "page:decoders";
    for (Stage stage : composition.formulas) {
        const MathBox formula(figure.name == "page:full-picture"
                                  ? attentionFormula(sheet.scene)
                                  : formulaOf(sheet.scene, stage, head));
        if (!sheet.options.formula || formula.width * 18 > strip.width())
            break;
        takeLeft(strip, drawMath(sheet, formula, strip, 23).width() + 14);
        const QString shapes = shapesOf(sheet.scene, stage, head);
        if (const double width = textWidth(shapes, Face::Regular, 15);
            width < strip.width() && (allShapes || stage == composition.formulas.last()))
            sheet.text(shapes, takeLeft(strip, width + 26).translated(0, 1),
                       {15, sheet.theme.muted});
    }
}

// With several stages each has a column; with one, its rows share the width.
void drawReadings(Sheet &sheet, const QList<Stage> &stages, QRectF &area) {
    constexpr int mostRows = 3;
    const double lineHeight = 15 * lineSpacing;
    const bool narrow = area.width() < 1100;
    const QStringList &names = sheet.scene.group.tokens;
    const bool wordy = sheet.scene.mask.kind == Mask::Custom ||
                       std::any_of(names.begin(), names.end(),
                                   [](const QString &name) { return name.size() > 10; });
    const QRectF strip = takeBottom(area, (stages.size() > 1 ? mostRows
                                           : narrow || wordy ? 2
                                                             : 1) *
                                                  lineHeight +
                                              8)
                             .adjusted(0, 6, 0, 0);
    sheet.layer("readings");
    for (int column = 0; column < stages.size(); ++column) {
        const Axis axis = stageInfo(stages[column]).rows;
        const bool ofQueries = canonicalAxis(sheet.scene, axis) == Axis::Queries;
        const int count = ofQueries && sheet.frame.view().follow ? 1 : mostRows;
        const Span rows = figures::around(ofQueries ? sheet.frame.focusedQuery() : 0, count,
                                          axisLength(sheet.scene, axis, 0));
        const double width = strip.width() / double(stages.size() > 1 ? stages.size() : rows.count);
        for (int place = 0; place < rows.count; ++place) {
            const QRectF rect =
                stages.size() > 1
                    ? QRectF(strip.left() + column * width, strip.top() + place * lineHeight,
                             width - 8, lineHeight)
                    : QRectF(strip.left() + place * width, strip.top(), width - 8, strip.height());
            sheet.paragraph(readingOf(sheet.frame, stages[column], rows.first + place), rect,
                            {stages.size() > 1 && narrow ? 13.0 : 15.0,
                             sheet.theme.colour(stageInfo(stages[column]).role), Face::Regular,
                             Qt::AlignHCenter});
        }
    }
}

void drawSentence(Sheet &sheet, const QString &key, const QString &sentence, QRectF &area) {
    sheet.layer(key);
    sheet.paragraph(sentence, takeBottom(area, 28).adjusted(0, 6, 0, 0),
                    {sheet.legible(15), sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
}

void drawProse(Sheet &sheet, const QString &figure, const Composition &composition, QRectF &area) {
    sheet.layer("prose");
    if (const QString prose = wording(sheet.scene, figure); !prose.isEmpty()) {
        // Room is set by the text before its placeholders are filled, so a drag cannot change it.
        const auto lines =
            std::min<qsizetype>(3, wrapped(prose, Face::Regular, 16, area.width()).size());
        sheet.paragraph(sheet.frame.fill(prose),
                        takeTop(area, double(lines) * 16 * lineSpacing + 8),
                        {16, sheet.theme.muted});
    }
    if (!composition.readings.isEmpty())
        drawReadings(sheet, composition.readings, area);
    if (pageOf(figure) == "page:before-after" && !sheet.scene.context)
        drawSentence(sheet, "movement", movementSentence(sheet.frame), area);
}

} // namespace

void drawFigure(Sheet &sheet, const QRectF &area) {
    const FigureOptions &options = sheet.options;
    const FigureInfo figure =
        figureNamed(sheet.scene, sheet.frame.head(), sheet.frame.view().figure);
    QRectF rest = area;
    if (options.interactive || sheet.tracedCell()) {
        const bool roomy = options.interactive || (options.prose && area.height() > 600);
        drawTrace(sheet, takeBottom(rest, roomy ? 118 : 68));
        takeBottom(rest, 8);
    }
    if (sheet.frame.view().comparison != Comparison::Off && options.prose)
        drawSentence(sheet, "change", changeSentence(sheet.frame), rest);
    if (figure.kind == FigureInfo::Heatmap) {
        figures::heatmapAlone(sheet, stageNamed(figure.name), rest);
    } else {
        const Composition &composition = *compositions().constFind(figure.name);
        // Without a title, heatmaps and products carry their own formulas.
        const bool hasHeading =
            options.title ||
            (options.formula && (figure.name == "lines" || figure.name == "heads"));
        if (pageOf(figure.name) != "overview" && hasHeading)
            drawHeading(sheet, figure, composition, takeTop(rest, 60).adjusted(0, 0, 0, -6));
        if (options.prose)
            drawProse(sheet, figure.name, composition, rest);
        composition.body(sheet, rest);
    }
    drawOutlines(sheet);
}

Picture composeFigure(const Frame &frame, const Theme &theme, const FigureOptions &options,
                      QSizeF size, SteadyScales *scales) {
    Sheet sheet(frame, theme, options, size, scales);
    const double top = options.interactive ? 2 : 14;
    drawFigure(sheet, QRectF({}, size).adjusted(20, top, -20, -14));
    return std::move(sheet.picture);
}

} // namespace attention
