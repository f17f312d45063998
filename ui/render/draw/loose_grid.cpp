#include "ui/render/draw/loose_grid.h"

#include "core/base/number_format.h"
#include "core/teach/explain.h"

#include <numeric>

namespace attention {

LooseGrid::LooseGrid(Sheet &sheet, const Cell &stage, Span rows, Span columns, const QRectF &rect,
                     double textSize)
    : m_sheet(sheet), m_stage(stage),
      m_grid{stage.stage, stage.head, sheet.inColumns(), rows, columns, rect},
      m_scale(colourScale(sheet, stage.stage, stage.head)), m_textSize(textSize) {}

QRectF LooseGrid::cellRect(int row, int column) const {
    const QRectF slot = rectOf(row, column);
    const double x = slot.width() > 14 ? 1.2 : 0, y = slot.height() > 14 ? 1.2 : 0;
    return slot.adjusted(x, y, -x, -y);
}

void LooseGrid::drawRow(int row, const Look &look) {
    const Theme &theme = m_sheet.theme;
    // Cells too narrow for a negative number have none, so that no row has gaps.
    const double needed = textWidth("−0.0", Face::Digits, m_sheet.legible(0.7 * m_textSize)) + 5;
    const double size = cellRect(row, m_grid.columns.first).width() < needed ? 0 : m_textSize;
    for (const int column : indicesOf(m_grid.columns)) {
        const Cell cell = m_stage.at(row, column);
        const QRectF rect = cellRect(row, column).translated(look.shift);
        if (look.present && column >= look.present->end()) {
            drawFrame(m_sheet, rect.adjusted(1, 1, -1, -1), theme.rule, 1);
            continue;
        }
        if (m_sheet.frame.snapshot().isMasked(cell)) {
            m_sheet.box(rect, theme.masked, 3, theme.hatch);
        } else if (const Cell secret = look.values ? m_stage.at(row) : cell;
                   m_sheet.frame.isHidden(secret)) {
            drawHiddenCell(m_sheet, secret, rect, m_textSize);
        } else {
            drawValue(m_sheet,
                      look.values ? (*look.values)[column] : m_sheet.frame.snapshot().value(cell),
                      rect, size, look.dimmed, m_scale);
        }
        outlineIfTraced(m_sheet, cell, rect);
        if (look.values)
            m_sheet.hotspot({rect, cellTitle(m_sheet.scene, cell), Hotspot::Select, cell});
        else
            linkTo(m_sheet, cell, rect);
    }
}

void LooseGrid::drawBlank(int row, bool wasDropped) {
    const Theme &theme = m_sheet.theme;
    const QRectF rect = rectOf(row).adjusted(2, 2, -2, -2);
    if (wasDropped)
        m_sheet.box(rect, theme.masked, 3, theme.hatch);
    else
        drawFrame(m_sheet, rect, theme.hatch, 1, true);
}

void LooseGrid::drawTokens(bool ofRows, double depth) {
    const StageInfo &info = stageInfo(m_stage.stage);
    for (const int token : indicesOf(ofRows ? m_grid.rows : m_grid.columns)) {
        const QRectF line = ofRows ? rectOf(token) : rectOf(Cell::all, token);
        const QRectF room = ofRows != m_grid.transposed
                                ? QRectF(line.left() - depth, line.top(), depth - 3, line.height())
                                : QRectF(line.left(), line.top() - depth, line.width(), depth - 2);
        drawMarker(m_sheet, ofRows ? info.rows : info.columns, token, room.adjusted(1, 1, -1, -1),
                   m_textSize);
    }
}

QString spokenRows(const Sheet &sheet, const Cell &stage, const std::vector<int> &rows,
                   const std::function<Row(int)> &valuesOf, Span columns) {
    const int end = std::min(shapeOf(sheet.scene, stage.stage, stage.head).columns, columns.end());
    QStringList parts;
    for (const int row : rows) {
        const Row values = valuesOf ? valuesOf(row) : Row();
        QStringList numbers;
        for (int column = columns.first; column < end; ++column)
            numbers << (!valuesOf ? sheet.frame.shown(stage.at(row, column))
                        : sheet.frame.isHidden(stage.at(row))
                            ? "?"
                            : formatShown(values[column], sheet.frame.view().decimals));
        parts << sheet.frame.label(stageInfo(stage.stage).rows, row) + ": " +
                     numbers.join(numberSeparator());
    }
    return stageTitle(stage.stage) + ". " + parts.join("; ");
}

std::vector<int> indicesOf(Span span) {
    std::vector<int> indices(std::max(span.count, 0));
    std::iota(indices.begin(), indices.end(), span.first);
    return indices;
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

void linkTo(Sheet &sheet, const Cell &cell, const QRectF &rect, Hotspot::Action action) {
    sheet.hotspot(
        {rect, cellTitle(sheet.scene, cell) + " = " + sheet.frame.shown(cell), action, cell});
}

TextStyle quietStyle(const Sheet &sheet, Qt::Alignment align) {
    return {sheet.legible(14.5), sheet.theme.muted, Face::Regular, align};
}

TextStyle boldStyle(const Sheet &sheet, Role role, Qt::Alignment align) {
    return {sheet.legible(16), sheet.theme.colour(role), Face::Bold, align};
}

void drawFitting(Sheet &sheet, const QStringList &wordings, const QRectF &rect,
                 const TextStyle &style) {
    for (const QString &words : wordings)
        if (textWidth(words.left(200), style.face, style.size) <= rect.width()) {
            sheet.text(words, rect, style);
            return;
        }
}

QPainterPath ribbon(const Curve &curve, double start, double end, double t) {
    const auto edge = [&](double side) {
        const QPointF first(0, side * start / 2), last(0, side * end / 2);
        return Curve{curve.from + first, curve.first + first, curve.second + last, curve.to + last}
            .upTo(t);
    };
    const Curve back = edge(1);
    QPainterPath path = edge(-1).path();
    path.lineTo(back.to);
    path.cubicTo(back.second, back.first, back.from);
    path.closeSubpath();
    return path;
}

void drawFrame(Sheet &sheet, const QRectF &rect, QRgb colour, double width, bool dashed) {
    const double radius = std::min(10.0, 0.14 * std::min(rect.width(), rect.height()));
    QPainterPath frame;
    frame.addRoundedRect(rect, radius, radius);
    if (!rect.isEmpty())
        sheet.stroke(frame, colour, width, dashed);
}

void drawArrowAlong(Sheet &sheet, QPainterPath path, QPointF from, QRgb colour, double width) {
    const QPointF tip = path.currentPosition();
    const double head = 5 + 2.2 * width, length = QLineF(from, tip).length();
    if (length < 1)
        return;
    const QPointF neck = between(tip, from, std::min(1.0, 0.7 * head / length));
    path.setElementPositionAt(path.elementCount() - 1, neck.x(), neck.y());
    sheet.stroke(path, colour, width);
    sheet.arrowHead(from, tip, colour, head);
}

void drawPlus(Sheet &sheet, QPointF centre, double radius, QRgb colour) {
    drawDisc(sheet, centre, radius, colour);
    const double reach = 0.56 * radius, half = 0.11 * radius;
    for (const QSizeF bar : {QSizeF(reach, half), QSizeF(half, reach)})
        sheet.box(rectAround(centre, 2 * bar), sheet.theme.inkOn(colour), half);
}

} // namespace attention
