#include "ui/render/figures/figure.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/graph/formulas.h"
#include "core/scene/wording.h"
#include "core/teach/figure_catalog.h"
#include "core/teach/placeholders.h"
#include "core/teach/sentences.h"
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
    QList<Stage> formulas; // In the heading, with their shapes.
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
        {"page:output", {output, {Output}, {Output}}},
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

// With several stages each has a column; with one, its rows fill three columns.
void drawReadings(Sheet &sheet, const QList<Stage> &stages, QRectF &area) {
    const bool several = stages.size() > 1, narrow = area.width() < 1100;
    const QStringList &names = sheet.scene.group.tokens;
    const bool wordy = narrow || sheet.scene.options.mask.kind == Mask::Custom ||
                       std::any_of(names.begin(), names.end(),
                                   [](const QString &name) { return name.size() > 10; });
    // Nine sentences do not fit a narrow page; each stage's own view has them all.
    const bool oneRow = several && narrow;
    const int room = oneRow ? 1 : several ? 4 : wordy ? 3 : 6;
    const int longest =
        std::min(room, several ? std::max(sheet.scene.queryCount(), sheet.scene.keyCount())
                               : sheet.scene.queryCount());
    const int columns = several ? int(stages.size()) : std::min(3, longest);
    const int lines = several ? longest : (longest + 2) / 3;
    const QSizeF slot(area.width() / columns,
                      (oneRow || (wordy && !several) ? 2 : 1) * 15 * lineSpacing);
    const QPointF corner = takeBottom(area, lines * slot.height() + 8).topLeft() + QPointF(0, 6);
    sheet.layer("readings");
    for (int stage = 0; stage < stages.size(); ++stage) {
        const StageInfo &info = stageInfo(stages[stage]);
        const bool ofQueries = canonicalAxis(sheet.scene, info.rows) == Axis::Queries;
        const bool followed = oneRow || (ofQueries && sheet.frame.view().follow);
        const int length = axisLength(sheet.scene, info.rows, 0);
        const Span rows = figures::around(ofQueries ? sheet.frame.focusedQuery() : 0,
                                          followed        ? 1
                                          : length > room ? room - 1
                                                          : room,
                                          length);
        const int more = followed ? 0 : length - rows.count;
        for (int place = 0; place < rows.count + (more > 0 ? 1 : 0); ++place) {
            const int column = several ? stage : followed ? columns / 2 : place % columns;
            const QPointF offset(column * slot.width(),
                                 (several ? place : place / columns) * slot.height());
            const bool isReading = place < rows.count;
            sheet.paragraph(
                isReading ? readingOf(sheet.frame, info.stage, rows.first + place)
                          : tr("…and %1 more: select a row to read it.").arg(more),
                QRectF(corner + offset, slot).adjusted(narrow ? 12 : 4, 0, narrow ? -12 : -4, 0),
                {15, isReading ? sheet.theme.colour(info.role) : sheet.theme.muted, Face::Regular,
                 Qt::AlignHCenter});
        }
    }
}

// A picture that leaves the window must say which model, layer and head it is of.
void drawSource(Sheet &sheet, QRectF &area) {
    QStringList parts;
    if (const auto &model = sheet.scene.model)
        parts << tr("%1, layer %2").arg(model->name, QString::number(model->layer + 1));
    if (sheet.scene.headCount() > 1 &&
        dependsOnHead(sheet.scene, sheet.frame.head(), sheet.frame.view().figure))
        parts << isolated(headName(sheet.scene, sheet.frame.head()));
    sheet.layer("source");
    if (!parts.isEmpty())
        sheet.text(parts.join(" · "), takeTop(area, 18),
                   {15, sheet.theme.muted, Face::Regular, Qt::AlignRight});
}

void drawSentence(Sheet &sheet, const QString &key, const QString &sentence, QRectF &area) {
    sheet.layer(key);
    sheet.paragraph(sentence, takeBottom(area, 28).adjusted(0, 6, 0, 0),
                    {sheet.legible(15), sheet.theme.ink, Face::Regular, Qt::AlignHCenter});
}

void drawProse(Sheet &sheet, const QString &figure, const Composition &composition, QRectF &area) {
    sheet.layer("prose");
    const QString own = wording(sheet.scene, figure);
    if (const QString prose = own.isEmpty() ? wording(sheet.scene, pageOf(figure)) : own;
        !prose.isEmpty()) {
        // Room is set by the text before its placeholders are filled, so a drag cannot change it.
        const auto lines = std::min<qsizetype>(
            3, wrapped(withStandIns(prose), Face::Regular, 16, area.width()).size());
        sheet.paragraph(sheet.frame.fill(prose),
                        takeTop(area, double(lines) * 16 * lineSpacing + 12),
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
        drawTrace(sheet, takeBottom(rest, roomy ? 126 : shortTraceRoom).adjusted(0, 8, 0, 0));
    }
    if (sheet.frame.view().comparison != Comparison::Off && options.prose)
        drawSentence(sheet, "change", changeSentence(sheet.frame), rest);
    if (!options.interactive && (options.title || options.formula))
        drawSource(sheet, rest);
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
