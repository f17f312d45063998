#include "ui/render/figures/figure.h"

#include "core/base/error.h"
#include "core/base/messages.h"
#include "core/graph/formulas.h"
#include "core/teach/placeholders.h"
#include "core/teach/sentences.h"
#include "ui/render/draw/heatmap.h"
#include "ui/render/draw/math_layout.h"
#include "ui/render/draw/trace.h"
#include "ui/render/figures/catalog.h"
#include "ui/render/figures/parts.h"

namespace attention {
namespace {

// A page's variants, as tabs at the right end of its heading.
void drawTabs(Sheet &sheet, const FigureInfo &figure, QRectF &strip) {
    std::vector<const FigureInfo *> variants;
    for (const FigureInfo &other : allFigures())
        if (other.page == figure.page)
            variants.insert(variants.begin(), &other);
    if (variants.size() == 1)
        return;
    for (const FigureInfo *tab : variants) {
        QRectF rect = takeRight(strip, textWidth(tab->tab, Face::Regular, 14.5) + 22);
        rect = {rect.left(), rect.center().y() - 15, rect.width(), 30};
        const bool chosen = tab->name == figure.name;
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

void drawHeading(Sheet &sheet, const FigureInfo &figure, QRectF strip) {
    sheet.layer("heading");
    const int head = sheet.frame.head();
    if (sheet.options.interactive)
        drawTabs(sheet, figure, strip);
    if (sheet.options.title) {
        const QString title = sheet.options.interactive
                                  ? figureNamed(sheet.scene, head, figure.page).title
                                  : figure.title;
        takeLeft(strip, sheet.text(title, strip, {25, sheet.theme.ink, Face::Bold}).width() + 26);
    }
    // Short of room, only the last of several formulas has its shapes.
    const bool allShapes =
        strip.width() > 270 * double(figure.formulas.size()) || figure.keepsShapes;
    for (Stage stage : figure.formulas) {
        const MathBox formula(figure.formula ? figure.formula(sheet.scene)
                                             : formulaOf(sheet.scene, stage, head));
        if (!sheet.options.formula || formula.width * 18 > strip.width())
            break;
        takeLeft(strip, drawMath(sheet, formula, strip, 23).width() + 14);
        const QString shapes = shapesOf(sheet.scene, stage, head);
        if (const double width = textWidth(shapes, Face::Regular, 15);
            width < strip.width() && (allShapes || stage == figure.formulas.last()))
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
void drawSource(Sheet &sheet, const FigureInfo &figure, QRectF &area) {
    QStringList parts;
    if (const auto &model = sheet.scene.model)
        parts << tr("%1, layer %2").arg(model->name, QString::number(model->layer + 1));
    if (sheet.scene.headCount() > 1 && figure.dependsOnHead)
        parts << isolated(headName(sheet.scene, sheet.frame.head()));
    sheet.layer("source");
    if (!parts.isEmpty())
        sheet.text(parts.join(" · "), takeTop(area, 18),
                   {15, sheet.theme.muted, Face::Regular, Qt::AlignRight});
}

void drawProse(Sheet &sheet, const FigureInfo &figure, QRectF &area) {
    sheet.layer("prose");
    if (const QString prose = proseOf(sheet.scene, figure); !prose.isEmpty()) {
        // Room is set by the text before its placeholders are filled, so a drag cannot change it.
        const auto lines = std::min<qsizetype>(
            3, wrapped(withStandIns(prose), Face::Regular, 16, area.width()).size());
        sheet.paragraph(sheet.frame.fill(prose),
                        takeTop(area, double(lines) * 16 * lineSpacing + 12),
                        {16, sheet.theme.muted});
    }
    if (!figure.readings.isEmpty())
        drawReadings(sheet, figure.readings, area);
}

} // namespace

void drawFigure(Sheet &sheet, const QRectF &area) {
    const FigureOptions &options = sheet.options;
    const FigureInfo &figure = figureOf(sheet.scene, sheet.frame.view());
    sheet.keysZoomWithQueries = figure.keysZoomWithQueries;
    QRectF rest = area;
    if (options.interactive || sheet.tracedCell()) {
        const bool roomy = options.interactive || (options.prose && area.height() > 600);
        drawTrace(sheet, takeBottom(rest, roomy ? 126 : shortTraceRoom).adjusted(0, 8, 0, 0));
    }
    if (sheet.frame.view().comparison != Comparison::Off && options.prose)
        figures::drawSentence(sheet, "change", changeSentence(sheet.frame), rest);
    if (!options.interactive && (options.title || options.formula))
        drawSource(sheet, figure, rest);
    if (figure.heading != FigureInfo::NoHeading &&
        (options.title || (options.formula && figure.heading == FigureInfo::WithFormula)))
        drawHeading(sheet, figure, takeTop(rest, 60).adjusted(0, 0, 0, -6));
    if (options.prose)
        drawProse(sheet, figure, rest);
    figure.draw(sheet, rest);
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
