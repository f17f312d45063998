#include "ui/render/draw/tokens.h"

#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/teach/explain.h"
#include "core/teach/sentences.h"

#include <QTextBoundaryFinder>

namespace attention {
namespace {

Expression flattened(Expression expression) {
    for (Expression &child : expression.children)
        child = flattened(std::move(child));
    if (expression.kind != Expression::Fraction)
        return expression;
    const Expression &below = expression.children[1];
    const bool isCompound = below.kind == Expression::Row && below.children.size() > 1;
    return math::inRole(expression.role, math::row({expression.children[0], math::word("/"),
                                                    isCompound ? math::brackets(below) : below}));
}

double cornerOf(const QRectF &cell) {
    return std::min(cell.width(), cell.height()) > 16 ? 4 : 0;
}

} // namespace

bool hasFaces(const Scene &scene, Axis axis) {
    return canonicalAxis(scene, axis) == Axis::Queries && !scene.model && !scene.language &&
           areNames(scene.group.tokens);
}

QString initialOf(const QString &name) {
    return name.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, name).toNextBoundary());
}

void drawFace(Sheet &sheet, QPointF centre, double radius, QRgb colour) {
    drawDisc(sheet, centre, radius, colour);
    const QRgb white = 0xffffffff, ink = contrast(white, colour) > 2 ? white : 0xff1a1f2e;
    for (double side : {-0.32, 0.32})
        drawDisc(sheet, centre + QPointF(side, -0.16) * radius, 0.1 * radius, ink);
    QPainterPath smile(centre + QPointF(-0.38, 0.26) * radius);
    smile.quadTo(centre + QPointF(0, 0.66) * radius, centre + QPointF(0.38, 0.26) * radius);
    sheet.add(Stroke{.path = smile, .colour = ink, .width = 0.1 * radius, .round = true},
              rectAround(centre, QSizeF(2, 2) * radius));
}

QSizeF chipSize(const QString &word, double textSize) {
    const double ems = std::min(textWidth(word.left(40), Face::Bold, 1), 9.0);
    return QSizeF(std::max(ems + 0.9, 1.7), 1.7) * textSize;
}

void drawBadge(Sheet &sheet, Axis axis, int token, const QRectF &room, double textSize) {
    const QString name = sheet.frame.label(axis, token);
    const QRgb colour = sheet.person(axis, token);
    TextStyle style{textSize, sheet.theme.inkOn(colour), Face::Bold, Qt::AlignHCenter};
    if (!hasFaces(sheet.scene, axis)) {
        const QRectF chip =
            rectAround(room.center(), chipSize(name, textSize).boundedTo(room.size()));
        sheet.box(chip, colour, 0.4 * textSize);
        style.size = sheet.legible(
            std::min(textSize, (chip.width() - 5) / textWidth(name.left(40), Face::Bold, 1)));
        sheet.text(name, chip.adjusted(2, 0, -2, 0), style);
        return;
    }
    const double radius = std::min({room.width() / 2, room.height() / 2, textSize});
    drawDisc(sheet, room.center(), radius, colour);
    style.size = sheet.legible(std::min(textSize, 1.15 * radius));
    if (style.size <= 1.6 * radius)
        sheet.text(initialOf(name), rectAround(room.center(), QSizeF(3, 1) * style.size), style);
}

double badgeWidth(const Sheet &sheet, Axis axis, Span tokens, double textSize) {
    double widest = 1.9 * textSize;
    if (!hasFaces(sheet.scene, axis))
        for (const int token : indicesOf(tokens))
            widest = std::max(widest, chipSize(sheet.frame.label(axis, token), textSize).width());
    return widest + 5;
}

void drawMarker(Sheet &sheet, Axis axis, int token, const QRectF &room, double textSize) {
    const QString name = sheet.frame.label(axis, token);
    const double least = sheet.options.smallestText;
    const double chip = std::min(room.width(), chipSize(name, textSize).width());
    if (hasFaces(sheet.scene, axis) ||
        (textWidth(name.left(40), Face::Bold, least) < chip - 5 && room.height() > least))
        drawBadge(sheet, axis, token, room, textSize);
    else
        drawDisc(sheet, room.center(), std::min({8.0, room.width() / 2, room.height() / 2}),
                 sheet.person(axis, token));
    sheet.hotspot({room, name});
}

void drawShadedWord(Sheet &sheet, const QString &word, double probability, const QRectF &box,
                    double size, bool withShare) {
    const auto [fill, ink] =
        sheet.theme.palette(Role::Output)
            .numbered(kernels::paletteRank(probability, kernels::shadeLevels - 1), false);
    sheet.box(box, fill, 0.3 * size);
    QRectF rest = box.adjusted(2, 0, -2, 0);
    if (withShare) {
        rest.adjust(6, 0, -6, 0);
        sheet.text(formatPercent(probability),
                   takeRight(rest, textWidth(formatPercent(0.999), Face::Digits, size) + 2),
                   {size, ink, Face::Digits, Qt::AlignRight});
    }
    sheet.text(word, rest,
               {size, ink, Face::Regular, withShare ? Qt::AlignLeft : Qt::AlignHCenter});
    sheet.hotspot({box, labelled(isolated(word), formatPercent(probability))});
}

QString hiddenMark(const Sheet &sheet, const Cell &region) {
    return sheet.frame.isCovered(region) ? "" : "?";
}

void drawNumber(Sheet &sheet, double value, const QRectF &rect, double size, QRgb ink) {
    const int wanted = sheet.frame.view().decimals;
    size = std::min(size, rect.height() / 1.15);
    for (int decimals = wanted;
         sheet.options.numbers && decimals >= std::min(wanted, std::abs(value) < 10 ? 1 : 0);
         --decimals) {
        const QString text = formatShown(value, decimals);
        const double fitting = (rect.width() - 5) / textWidth(text, Face::Digits, 1);
        const double least = sheet.legible(decimals > 2 ? 0.9 * size : 0.7 * size);
        if (std::min(size, fitting) >= least) {
            sheet.text(text, rect, {std::min(size, fitting), ink, Face::Digits, Qt::AlignHCenter});
            return;
        }
    }
}

void drawValue(Sheet &sheet, double value, const QRectF &rect, double textSize, bool dimmed,
               const ColourScale &scale) {
    const int rank = kernels::paletteRank(value, (kernels::shadeLevels - 1) / scale.range.high);
    const auto [fill, ink] = scale.palette->numbered(rank, false);
    sheet.box(rect, mix(fill, sheet.theme.background, dimmed ? 0.78 : 0), cornerOf(rect));
    if (rect.width() > 1.6 * sheet.options.smallestText)
        drawNumber(sheet, value, rect, textSize, dimmed ? sheet.theme.muted : ink);
}

void drawHiddenCell(Sheet &sheet, const Cell &region, const QRectF &rect, double textSize) {
    sheet.box(rect, mix(sheet.theme.panel, sheet.theme.rule, 0.45), cornerOf(rect));
    if (std::min(rect.width(), rect.height()) > textSize)
        sheet.text(hiddenMark(sheet, region), rect,
                   {textSize, sheet.theme.muted, Face::Digits, Qt::AlignHCenter});
}

void drawLooseCell(Sheet &sheet, const Cell &cell, const QRectF &rect, double textSize, bool dimmed,
                   const std::optional<ColourScale> &known) {
    if (sheet.frame.isHidden(cell))
        drawHiddenCell(sheet, cell, rect, textSize);
    else
        drawValue(sheet, sheet.frame.snapshot().value(cell), rect, textSize, dimmed,
                  known ? *known : colourScale(sheet, cell.stage, cell.head));
    outlineIfTraced(sheet, cell, rect);
}

void outlineIfTraced(Sheet &sheet, const Cell &cell, const QRectF &rect) {
    const std::optional<Cell> traced = sheet.tracedCell();
    if (!traced)
        return;
    const bool isOperand =
        std::ranges::any_of(operandsOf(sheet.scene, *traced),
                            [&](const Cell &region) { return region.overlaps(cell); });
    if (isOperand || cell == traced)
        sheet.outline(rect, sheet.theme.ink, isOperand ? 1.5 : 3);
}

void linkTo(Sheet &sheet, const Cell &cell, const QRectF &rect, Hotspot::Action action) {
    sheet.hotspot(
        {rect, cellTitle(sheet.scene, cell) + " = " + sheet.frame.shown(cell), action, cell});
}

Expression oneLineFormula(const Sheet &sheet, Stage stage) {
    return flattened(sheet.formula(stage));
}

int listenerOf(const Sheet &sheet) {
    const View &view = sheet.frame.view();
    const bool selected =
        view.selection &&
        canonicalAxis(sheet.scene, stageInfo(view.selection->stage).rows) == Axis::Queries;
    return selected || view.follow || sheet.scene.options.mask.kind == Mask::Causal
               ? sheet.frame.focusedQuery()
               : sheet.scene.queryCount() / 2;
}

QString listenerSentence(const Sheet &sheet) {
    return listeningSentence(sheet.frame, listenerOf(sheet));
}

Row visibleWeights(const Sheet &sheet, int query) {
    const int head = sheet.frame.head();
    Row weights = sheet.frame.snapshot().values(Stage::Weights, head).row(query);
    for (const Cell &region : sheet.frame.hiddenIn(Stage::Weights, head)) {
        if (region.row != Cell::all && region.row != query)
            continue;
        if (region.column == Cell::all)
            return Row(weights.size());
        weights[region.column] = 0;
    }
    return weights;
}

} // namespace attention
