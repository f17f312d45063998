#include "ui/render/draw/loose_grid.h"

#include "core/base/messages.h"
#include "core/base/number_format.h"
#include "core/teach/explain.h"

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
        parts << labelled(sheet.frame.label(stageInfo(stage.stage).rows, row),
                          numbers.join(numberSeparator()));
    }
    return stageTitle(stage.stage) + ". " + parts.join("; ");
}

} // namespace attention
