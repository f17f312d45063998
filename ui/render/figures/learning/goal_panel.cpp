#include "ui/render/figures/learning/learning_parts.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/scene/slider_range.h"
#include "core/scene/wording.h"
#include "ui/render/draw/tokens.h"

namespace attention::figures {
namespace {

constexpr int mostRows = 4, mostColumns = 4;
constexpr double roomiest = 1.25; // Rows stand apart if they can.

double rowPitch(const Sheet &sheet) {
    return 2.7 * sheet.legible(14);
}

Interval trackRange(Sheet &sheet, const Cell &stage, Span rows, Span columns) {
    if (stage.stage == Stage::Weights || stage.stage == Stage::Probabilities)
        return {0, 1};
    return sheet.steady("goal", [&] {
        Interval seen{0, 0};
        for (const int row : indicesOf(rows))
            for (const int column : indicesOf(columns)) {
                const Cell cell = stage.at(row, column);
                for (const double value :
                     {sheet.frame.isHidden(stage) ? 0 : sheet.frame.snapshot().value(cell),
                      sheet.scene.goal->target(row, column)})
                    seen = {std::fmin(seen.low, value), std::fmax(seen.high, value)};
            }
        const auto end = [](double value) { return niceCeiling(std::min(1.1 * value, 1e300)); };
        return Interval{seen.low < 0 ? -end(-seen.low) : 0, end(seen.high)};
    });
}

void drawMark(Sheet &sheet, QPointF at, bool isSet) {
    QPainterPath diamond;
    const double reach = isSet ? 9 : 7;
    diamond.addPolygon(QPolygonF({at - QPointF(reach, 0), at - QPointF(0, reach),
                                  at + QPointF(reach, 0), at + QPointF(0, reach)}));
    diamond.closeSubpath();
    sheet.stroke(diamond, isSet ? sheet.theme.ink : sheet.theme.background, 0);
    sheet.stroke(diamond, isSet ? sheet.theme.background : sheet.theme.muted, 1.4);
}

void drawCell(Sheet &sheet, const Cell &cell, Interval range, QRectF rect) {
    const Theme &theme = sheet.theme;
    const bool hidden = sheet.frame.isHidden(cell), masked = sheet.frame.snapshot().isMasked(cell);
    const bool isSet = !sheet.scene.goal->isFree(cell.row, cell.column) && !masked;
    const double value = hidden ? 0 : sheet.frame.snapshot().value(cell),
                 wanted = isSet ? sheet.scene.goal->target(cell.row, cell.column) : value;
    linkTo(sheet, cell, rect);
    outlineIfTraced(sheet, cell, rect);
    rect.adjust(10, 1, -10, -1);
    const TextStyle style{sheet.legible(14), isSet ? theme.ink : theme.muted, Face::Digits};
    const QRectF words = takeTop(rect, 1.25 * style.size).adjusted(-4, 0, 8, 0);
    const QString now = hidden ? hiddenMark(sheet, cell) : formatShown(value, 2);
    if (sheet.options.numbers)
        drawFitting(sheet, {isSet ? now + " → " + formatShown(wanted, 2) : now, now}, words, style);

    const QRectF track(rect.left(), rect.top() + 5, rect.width(), 8);
    const auto at = [&](double number) {
        return track.left() +
               track.width() *
                   std::clamp((number - range.low) / (range.high - range.low), 0.0, 1.0);
    };
    sheet.box(track, masked ? theme.masked : theme.rule, 4, masked ? theme.hatch : 0);
    if (masked)
        return;
    if (const double length = std::abs(at(value) - at(0)); length > 0)
        sheet.box({std::min(at(0), at(value)), track.top(), length, 8},
                  cell.stage == Stage::Weights ? sheet.person(Axis::Keys, cell.column)
                                               : theme.colour(Role::Output),
                  4);
    const QPointF mark(at(wanted), track.center().y());
    if (isSet || (sheet.options.interactive && !hidden))
        drawMark(sheet, mark, isSet);
    if (isSet || !hidden)
        sheet.picture.handles.push_back(
            {.at = mark, .row = cell, .within = track, .targets = range});
}

} // namespace

double goalPanelHeight(const Sheet &sheet) {
    return 48 + roomiest * rowPitch(sheet) * std::min(mostRows, sheet.scene.queryCount());
}

void goalPanel(Sheet &sheet, const QRectF &area) {
    const Scene &scene = sheet.scene;
    const Cell stage = regionOf(scene, *scene.goal);
    const Axis across = stageInfo(stage.stage).columns;
    const Shape shape = shapeOf(scene, stage.stage, 0);
    QRectF rest = area;
    sheet.layer("goal/heading");
    const QString subtitle = wording(scene, stageInfo(stage.stage).name);
    drawFitting(sheet,
                {tr("The goal: %1").arg(subtitle), tr("The goal: %1").arg(stageTitle(stage.stage)),
                 tr("The goal")},
                takeTop(rest, 26), {sheet.legible(16), sheet.theme.ink, Face::Bold});
    QRectF labels = takeTop(rest, 22);

    // In a large scene, the selection says which part is on show.
    const std::optional<Cell> &selected = sheet.frame.view().selection;
    const double size = sheet.legible(14);
    const Span rows =
        around(listenerOf(sheet),
               std::clamp(int(rest.height() / rowPitch(sheet) + 0.01), 1, mostRows), shape.rows);
    const double gutter =
        std::min(size * sheet.widestLabel(Axis::Queries, indicesOf(rows), Face::Bold) + 8,
                 0.25 * rest.width());
    const Span columns = around(
        selected && stageInfo(selected->stage).columns == across
            ? std::min(selected->column, shape.columns - 1)
            : 0,
        std::clamp(int((rest.width() - gutter) / (6 * size)), 1, mostColumns), shape.columns);
    const double width = (rest.width() - gutter) / columns.count;
    takeLeft(labels, gutter);
    for (const int column : indicesOf(columns))
        sheet.text(axisLabel(scene, across, 0, column),
                   takeLeft(labels, width).adjusted(6, 0, -2, 0), {size, sheet.theme.muted});

    const Interval range = trackRange(sheet, stage, rows, columns);
    const double pitch =
        std::clamp(rest.height() / rows.count, rowPitch(sheet), roomiest * rowPitch(sheet));
    for (const int row : indicesOf(rows)) {
        QRectF line = takeTop(rest, rowPitch(sheet));
        takeTop(rest, pitch - rowPitch(sheet));
        sheet.layer("goal/" + QString::number(row), Layer::Table);
        sheet.text(sheet.frame.label(Axis::Queries, row), takeLeft(line, gutter),
                   {size, sheet.theme.ink, Face::Bold});
        for (const int column : indicesOf(columns))
            drawCell(sheet, stage.at(row, column), range, takeLeft(line, width));
    }
}

} // namespace attention::figures
