#include "ui/render/draw/heatmap.h"

#include "core/base/error.h"
#include "core/base/number_format.h"
#include "core/teach/explain.h"
#include "ui/render/draw/cell_numbers.h"
#include "ui/render/draw/colour_scale.h"

namespace attention {
namespace {

// The mask of a raster of this shape, which may be the stage's transpose, with hidden cells left
// out too. A cover alone would leave their colours in a vector file, and in a fade.
Mask rasterMask(const Mask &mask, Shape shape, bool turned, const QList<Cell> &hidden) {
    if (hidden.isEmpty() && (!turned || mask.kind == Mask::None))
        return mask;
    Mask result;
    result.kind = Mask::Custom;
    result.columns = shape.columns;
    result.allowed = QByteArray(qsizetype(shape.rows) * shape.columns, 1);
    for (int row = 0; row < shape.rows; ++row) {
        char *allowed = result.allowed.data() + qsizetype(row) * shape.columns;
        for (int column = 0; mask.kind != Mask::None && column < shape.columns; ++column)
            allowed[column] = char(mask.allows(turned ? column : row, turned ? row : column));
        for (const Cell &region : hidden) {
            const int down = turned ? region.column : region.row,
                      across = turned ? region.row : region.column;
            if (down == Cell::all || down == row)
                std::fill_n(allowed + std::max(across, 0), across == Cell::all ? shape.columns : 1,
                            0);
        }
    }
    return result;
}

class CellPainter {
public:
    CellPainter(Sheet &sheet, const Heatmap &heatmap, const Grid &grid)
        : m_sheet(sheet), m_theme(sheet.theme), m_heatmap(heatmap), m_grid(grid),
          m_scale(colourScale(sheet, grid.stage, grid.head)),
          m_hidden(sheet.frame.hiddenIn(grid.stage, grid.head)),
          m_cell(grid.rect.width() / grid.across().count, grid.rect.height() / grid.down().count),
          m_numbers(fitNumbers(sheet, heatmap, m_cell, m_scale.range)) {
        const Snapshot *baseline = sheet.frame.baseline(grid.stage, grid.head);
        const Snapshot &source = heatmap.pinned && baseline ? *baseline : sheet.frame.snapshot();
        m_values = source.values(grid.stage, grid.head);
        if (isMaskable(grid.stage) || heatmap.afterMask)
            m_mask = source.scene().mask();
        if (baseline && heatmap.showsChange(sheet))
            m_old = baseline->values(grid.stage, grid.head);
        if (stageInfo(grid.stage).rows == Axis::Queries && sheet.frame.view().follow)
            m_followed = *sheet.frame.view().follow;
    }

    bool draw() {
        const int count = m_grid.rows.count * m_grid.columns.count;
        if (m_numbers.size == 0 &&
            (count > 256 || std::min(m_cell.width(), m_cell.height()) < 8 || hasChangeToColour()))
            return drawDense();
        for (int y = 0; y < m_grid.down().count; ++y)
            for (int x = 0; x < m_grid.across().count; ++x) {
                const int down = m_grid.down().first + y, across = m_grid.across().first + x;
                const QPointF corner(x * m_cell.width(), y * m_cell.height());
                drawCell(m_grid.transposed ? Cell(m_grid.stage, m_grid.head, across, down)
                                           : Cell(m_grid.stage, m_grid.head, down, across),
                         {m_grid.rect.topLeft() + corner, m_cell});
            }
        return false;
    }

private:
    // Whether a hidden value has changed is not told either.
    bool hasChangeToColour() const {
        return m_old && m_sheet.frame.view().comparison == Comparison::Change &&
               (!m_hidden.isEmpty() || m_old->divisor != m_values.divisor ||
                m_old->base != m_values.base);
    }

    void drawCell(const Cell &cell, const QRectF &slot) {
        const bool large = std::min(m_cell.width(), m_cell.height()) >= 30 && m_cell.width() >= 48;
        const double inset = large ? 1 : 0.4, radius = large ? 3 : 0;
        const QRectF rect = slot.adjusted(inset, inset, -inset, -inset);
        if (std::any_of(m_hidden.begin(), m_hidden.end(),
                        [&](const Cell &c) { return c.overlaps(cell); })) {
            drawHidden(cell, rect, radius);
            return;
        }
        const double value = m_values(cell.row, cell.column);
        const bool masked = !m_mask.allows(cell.row, cell.column);
        const int rank =
            masked ? 0
                   : kernels::paletteRank(value, (kernels::shadeLevels - 1) / m_scale.range.high);
        const double fading = m_followed != Cell::all && cell.row != m_followed ? 0.87 : 0;
        const Palette::Numbered step =
            m_scale.palette->numbered(rank, !m_old && m_sheet.isLarge(m_numbers.size));
        const QRgb fill = mix(m_numbers.size > 0 ? step.fill : m_scale.palette->fills[rank],
                              m_theme.background, fading);
        const QRgb ink = fading > 0 ? m_theme.muted : step.ink;
        m_sheet.box(rect, fill, radius, masked ? mix(m_theme.hatch, fill, fading) : 0);
        if (m_numbers.size == 0)
            return;
        const QString text = !masked               ? fitted(value, rect.width())
                             : m_heatmap.afterMask ? "−∞"
                                                   : "0";
        if (m_old && !(masked && m_heatmap.afterMask))
            drawCompared(text, value, (*m_old)(cell.row, cell.column), rect, ink);
        else
            drawNumber(text, rect, m_numbers.size, ink);
    }

    // A number beyond the scale can be longer than the cells were fitted for.
    QString fitted(double value, double width) const {
        QString text = formatShown(value, m_numbers.decimals);
        for (int decimals = m_numbers.decimals - 1;
             decimals >= 0 && std::abs(value) > 0.9 * m_scale.range.high &&
             textWidth(text, Face::Digits, m_sheet.legible(0.75 * m_numbers.size)) > width - 2;
             --decimals)
            text = formatShown(value, decimals);
        return text;
    }

    void drawHidden(const Cell &region, const QRectF &rect, double radius) {
        if (m_sheet.frame.isCovered(region)) {
            m_sheet.box(rect, mix(m_theme.panel, m_theme.rule, 0.1), radius);
            return;
        }
        m_sheet.box(rect,
                    mix(m_theme.panel, m_theme.rule, m_theme.kind == Theme::Print ? 0.45 : 0.8),
                    radius);
        const double size =
            m_numbers.size > 0 ? m_numbers.size : std::min(24.0, rect.height() * 0.7);
        if (size >= m_sheet.options.smallestText && rect.width() > size)
            drawNumber("?", rect, size, m_theme.ink);
    }

    void drawNumber(const QString &text, const QRectF &rect, double size, QRgb ink) {
        const double ems = textWidth(text, Face::Digits, 1);
        size = std::min(size, (rect.width() - 2) / ems);
        m_sheet.lettering(
            {text, Face::Digits, size, rect.center() + QPointF(-ems / 2, 0.364) * size, ink},
            ems * size);
    }

    // The change goes under the number. With room for one line only, an arrow goes before it.
    void drawCompared(const QString &text, double value, double old, QRectF rect, QRgb ink) {
        const int decimals = m_numbers.decimals;
        const QString arrow = value > old ? "▲" : "▼";
        QString note;
        if (m_sheet.frame.view().comparison == Comparison::SideBySide)
            note = formatShown(old, decimals) == text
                       ? ""
                       : tr("was %1").arg(formatShown(old, decimals));
        else if (const double change = roundShown(value - old, decimals); change != 0)
            note = arrow + (change > 0 ? " +" : " ") + formatShown(change, decimals);
        const double noteSize =
            m_sheet.legible(std::min(0.68 * m_numbers.size, 0.32 * rect.height()));
        const double valueSize = std::min(m_numbers.size, (rect.height() - 2) / 1.1 - noteSize);
        if (!m_numbers.changeBelow) {
            drawNumber(note.isEmpty() ? text : arrow + text, rect, m_numbers.size, ink);
            return;
        }
        takeTop(rect, (rect.height() - 1.1 * (valueSize + noteSize)) / 2);
        drawNumber(text, takeTop(rect, 1.1 * valueSize), valueSize, ink);
        drawNumber(note.isEmpty() ? " " : note, takeTop(rect, 1.1 * noteSize), noteSize, ink);
    }

    bool drawDense() {
        Raster raster{m_grid.rect,    m_values.base, m_grid.rows,
                      m_grid.columns, m_mask,        m_scale.range.high * m_values.divisor,
                      m_scale.palette};
        const bool showsChange = hasChangeToColour();
        if (showsChange) { // With no room for ▲ and ▼, the colour is the change.
            raster.minus = m_old->base;
            raster.minusFactor = m_values.divisor / m_old->divisor;
            const ColourScale scale = changeScale(m_sheet, m_grid.stage, m_grid.head);
            raster.limit = scale.range.high * m_values.divisor;
            raster.palette = scale.palette;
        }
        if (m_grid.transposed) {
            raster.values = raster.values.transposed();
            raster.minus = showsChange ? raster.minus.transposed() : Matrix();
            std::swap(raster.rows, raster.columns);
        }
        raster.mask = rasterMask(m_mask, {raster.values.rows(), raster.values.columns()},
                                 m_grid.transposed, m_hidden);
        m_sheet.add(std::move(raster), m_grid.rect);
        if (m_hidden.isEmpty() && !showsChange && std::max(m_cell.width(), m_cell.height()) < 5)
            ringHotCells();
        if (m_followed != Cell::all)
            dimOtherRows();
        for (const Cell &region : m_hidden)
            if (const QRectF rect = m_grid.rectOf(region); !rect.isEmpty())
                drawHidden(region, rect.adjusted(-1, -1, 1, 1), 0);
        if (showsChange && m_grid.rect.height() > 50 &&
            (!m_heatmap.colourBar || !namesChange(m_sheet, m_grid.rect.width() - 2))) {
            const double size = m_sheet.legible(13);
            const double width = (textWidth(tr("change"), Face::Bold, 1) + 0.8) * size;
            const QRectF badge(m_grid.rect.topRight() - QPointF(width, 0),
                               QSizeF(width, 1.5 * size));
            m_sheet.box(badge, m_theme.background);
            m_sheet.text(tr("change"), badge, {size, m_theme.ink, Face::Bold, Qt::AlignHCenter});
        }
        return showsChange;
    }

    // A cell the size of a pixel is easily missed, whatever its colour.
    void ringHotCells() {
        // A matrix on another's scale is often pale throughout, and not worth reading in full.
        if (stageInfo(m_grid.stage).columns != Axis::Keys ||
            m_sheet.oneScale.contains({m_grid.stage, m_grid.head}))
            return;
        for (const Cell &cell : hotCells(m_values, m_grid, m_scale.range.high)) {
            if (!m_mask.allows(cell.row, cell.column))
                continue;
            QPainterPath ring;
            ring.addEllipse(m_grid.rectOf(cell).center(), 8, 8);
            m_sheet.stroke(ring, m_theme.ink, 1.6);
        }
    }

    void dimOtherRows() {
        const QRectF kept = m_grid.rectOf({m_grid.stage, m_grid.head, m_followed});
        const QRgb veil = withAlpha(m_theme.background, 0.7);
        QRectF rest = m_grid.rect;
        const bool turned = m_grid.transposed;
        const auto take = turned ? takeLeft : takeTop;
        const QPointF before = kept.topLeft() - rest.topLeft();
        m_sheet.box(take(rest, std::max(0.0, (turned ? before.x() : before.y()) - 1)), veil);
        take(rest, (turned ? kept.width() : kept.height()) + 2);
        m_sheet.box(rest, veil);
    }

    Sheet &m_sheet;
    const Theme &m_theme;
    const Heatmap &m_heatmap;
    const Grid &m_grid;
    ColourScale m_scale;
    QList<Cell> m_hidden;
    QSizeF m_cell;
    NumberStyle m_numbers;
    Values m_values;
    std::optional<Values> m_old;
    Mask m_mask;
    int m_followed = Cell::all;
};

} // namespace

QString Heatmap::key() const {
    return QString(stageInfo(stage).name) + '@' + QString::number(head) + (transposed ? "ᵀ" : "") +
           (pinned ? "/pinned" : "");
}

bool drawCells(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect) {
    sheet.layer(heatmap.key(), Layer::Table);
    if (rect.isEmpty())
        return false;
    const StageInfo &info = stageInfo(heatmap.stage);
    const Grid grid{heatmap.stage,
                    Cell(heatmap.stage, heatmap.head).head,
                    heatmap.isTurned(sheet),
                    sheet.span(info.rows, heatmap.head),
                    sheet.span(info.columns, heatmap.head),
                    rect};
    if (!heatmap.pinned)
        sheet.picture.grids.push_back(grid);
    return CellPainter(sheet, heatmap, grid).draw();
}

void drawRowSums(Sheet &sheet, const Heatmap &heatmap, const QRectF &rect) {
    sheet.layer(heatmap.key() + "/sums", Layer::Table);
    const Span rows = sheet.span(Axis::Queries, heatmap.head);
    const bool turned = heatmap.isTurned(sheet);
    const double pitch = (turned ? rect.width() : rect.height()) / rows.count;
    const TextStyle style{sheet.legible(std::min(15.0, pitch * 0.7)), sheet.theme.muted,
                          Face::Digits, Qt::AlignHCenter};
    if (pitch < style.size)
        return;
    sheet.text("Σ",
               turned ? QRectF(rect.left() - 24, rect.top(), 22, rect.height())
                      : QRectF(rect.left(), rect.top() - 24, rect.width(), 22),
               {sheet.legible(15), style.colour, Face::Regular, style.align});
    const Snapshot *source =
        heatmap.pinned ? sheet.frame.baseline(heatmap.stage, heatmap.head) : nullptr;
    const Values values =
        (source ? *source : sheet.frame.snapshot()).values(heatmap.stage, heatmap.head);
    QRectF rest = rect;
    for (int row = rows.first; row < rows.end(); ++row) {
        const std::vector<double> entries = values.row(row);
        const Cell region(heatmap.stage, heatmap.head, row);
        const double sum = std::accumulate(entries.begin(), entries.end(), 0.0);
        const QRectF place = turned ? takeLeft(rest, pitch) : takeTop(rest, pitch);
        sheet.text(sheet.frame.isHidden(region) ? sheet.shown(region) : formatTrimmed(sum, 3),
                   place, style);
    }
}

void drawOutlines(Sheet &sheet) {
    sheet.layer("outlines");
    const std::optional<Cell> traced = sheet.tracedCell();
    if (!traced)
        return;
    const auto outline = [&](const Cell &region, QRgb colour, double width) {
        for (const Grid &grid : sheet.picture.grids) {
            const QRectF rect = grid.rectOf(region);
            // Around a cell smaller than the line, the line stands off so as not to cover it.
            const double x = rect.width() < 12 ? width : 0, y = rect.height() < 12 ? width : 0;
            const bool low = y == 0 && rect.height() < 22; // A full line would cover the number.
            if (!rect.isEmpty())
                sheet.outline(rect.adjusted(-x, -y, x, y), colour, low ? 0.55 * width : width);
        }
    };
    for (const Cell &operand : operandsOf(sheet.scene, *traced))
        outline(operand, sheet.theme.ink, 2);
    outline(*traced, sheet.theme.background, 7);
    outline(*traced, sheet.theme.ink, 3.4);
    if (const auto &selection = sheet.frame.view().selection; selection && selection != traced)
        outline(*selection, sheet.theme.muted, 2.4);
}

} // namespace attention
